// The properties that mirror attributes.
const MIRRORED = ['params', 'alt', 'poster', 'loading', 'controls', 'image'];

export function mirrorAttributes(prototype: HTMLElement): void {
  for (const name of MIRRORED) {
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement) {
        return this.getAttribute(name) ?? '';
      },
      set(this: HTMLElement, value: string | null | undefined) {
        if (value || (name === 'alt' && value === '')) this.setAttribute(name, value);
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
