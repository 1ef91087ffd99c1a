// The properties that mirror attributes.
export const MIRRORED = 'params alt poster loading controls image pointer fit position playground backdrop'.split(' ');

export function mirrorAttributes(prototype: HTMLElement): void {
  for (const name of MIRRORED) {
    const isSwitch = name === 'backdrop';
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement) {
        return isSwitch ? this.hasAttribute(name) : (this.getAttribute(name) ?? '');
      },
      set(this: HTMLElement, value: string | null | undefined) {
        if (value || (value === '' && (isSwitch || name === 'alt'))) this.setAttribute(name, isSwitch ? '' : value);
        else this.removeAttribute(name);
      },
    });
  }
}

/** A property that was set before the element was defined hides the accessor, and so has had no effect. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const name of MIRRORED) {
    if (!Object.hasOwn(element, name)) continue;
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
