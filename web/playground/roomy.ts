/** Screens that get the ImGui panel. Others never download it. */
export const ROOMY = '(min-width: 761px) and (any-pointer: fine)';
