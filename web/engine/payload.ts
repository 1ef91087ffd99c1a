// The bulk of the script, loaded only when a figure needs to draw.
export { default as createCore } from 'squall:core';
export { default as files } from 'squall:files';
