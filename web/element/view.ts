import { icon, make, sheetFor } from '../dom.ts';
import clearCss from './clear.css';
import { Corners } from './corners.ts';
import css from './element.css';

/** The element's shadow tree. */
export class View {
  readonly root: ShadowRoot;
  /** Holds the poster, the still and the live canvas, and takes the pointer. */
  readonly picture = make('div', { class: 'picture', part: 'picture', role: 'img', tabindex: 0 });
  readonly still = make('canvas', { width: 0, height: 0 });
  readonly pause = make('button', { type: 'button', part: 'button pause', hidden: '' });
  readonly open = make(
    'a',
    {
      part: 'button open',
      target: '_blank',
      rel: 'noopener',
      title: 'Open in playground',
      'aria-label': 'Open in playground',
      hidden: '',
    },
    icon('open'),
  );
  readonly retry = make('button', { type: 'button' }, 'Try again');
  readonly controls = make('div', { class: 'controls', part: 'controls' });
  readonly corners: Corners;
  /** While set, the poster stands in for every frame. */
  veiled = false;

  readonly #styles = new Set([css]);
  #live: HTMLCanvasElement | undefined;
  readonly #poster = make('img', { alt: '', part: 'poster', loading: 'lazy', hidden: '' });
  readonly #cause = make('p');
  readonly #failure = make(
    'div',
    { class: 'failure', part: 'message', role: 'alert', hidden: '' },
    this.#cause,
    this.retry,
  );
  readonly #warningList = make('div', { role: 'status' });
  readonly #warnings = make('div', { class: 'warnings', part: 'warnings', hidden: '' }, this.#warningList);
  readonly #progress = make('progress', { 'aria-label': 'Rebuilding the moment', hidden: '' });

  constructor(host: HTMLElement) {
    this.root = host.attachShadow({ mode: 'open' });
    const dismiss = make('button', { type: 'button', 'aria-label': 'Dismiss' }, icon('close'));
    dismiss.addEventListener('click', () => this.showWarnings([]));
    this.#warnings.append(dismiss);
    this.picture.append(this.#poster);
    // :focus-visible would also ring the picture whenever a key steers it.
    this.picture.addEventListener('keyup', ({ key }) => key === 'Tab' && this.picture.classList.add('keyboard'));
    this.picture.addEventListener('blur', () => this.picture.classList.remove('keyboard'));
    const buttons = make('div', { class: 'buttons' }, this.open, this.pause);
    const stage = make('div', { class: 'stage', part: 'stage' }, this.picture);
    stage.append(this.#progress, this.#warnings, this.#failure, buttons);
    this.root.append(stage, make('slot'), this.controls);
    this.corners = new Corners(stage);
  }

  /** Whether the page shows through, and gets the pointer. */
  get clear(): boolean {
    return this.#styles.has(clearCss);
  }

  set clear(clear: boolean) {
    if (clear) this.useStyle(clearCss);
    else if (this.#styles.delete(clearCss)) this.useStyle();
  }

  /** Adds a stylesheet, and puts them all in force in the document that the element is in now. */
  useStyle(style = css): void {
    this.#styles.add(style);
    if (!this.root.isConnected) return;
    this.root.adoptedStyleSheets = [...this.#styles].map((each) => sheetFor(this.root.ownerDocument, each));
  }

  describe(alt: string | null, watcher: boolean): void {
    const { picture } = this;
    const decorative = alt === '' || (alt === null && watcher);
    picture.setAttribute('aria-label', alt || 'An animated Squall scene');
    picture.setAttribute('aria-hidden', String(decorative));
    if (decorative || watcher) picture.removeAttribute('tabindex');
    else picture.tabIndex = 0;
  }

  /** Without a poster, the picture under the water stands in on paper. */
  setPoster(poster: string | null, image: string | null): void {
    const url = poster || image;
    this.#poster.hidden = !url;
    this.#poster.classList.toggle('on-paper', !poster);
    if (url) this.#poster.src = url;
  }

  /** Shows the live canvas; failing that the still, and failing that the poster. */
  showFrame(live: HTMLCanvasElement | undefined): void {
    this.#live = live;
    const frame = live ?? (this.still.width > 0 ? this.still : undefined);
    const shown = frame && !this.veiled ? frame : this.#poster;
    this.#showInPicture(shown);
    if (live) Object.assign(this.still, { width: 0, height: 0 });
  }

  unveil(): void {
    this.veiled = false;
    if (this.#failure.hidden) this.showFrame(this.#live);
  }

  showFailure(cause: string | undefined): void {
    this.#failure.hidden = !cause;
    this.#cause.textContent = cause ?? '';
    if (cause) this.#showInPicture(this.#poster);
  }

  showWarnings(warnings: readonly string[]): void {
    this.#warnings.hidden = warnings.length === 0;
    this.#warningList.replaceChildren(...warnings.map((warning) => make('p', {}, warning)));
  }

  showProgress(progress: number | undefined): void {
    if (progress === undefined && this.#progress.hidden) return;
    this.#progress.hidden = progress === undefined;
    this.#progress.value = progress ?? 0;
  }

  showButtons(paused: boolean, pause: boolean, open: boolean): void {
    const label = paused ? 'Play' : 'Pause';
    this.pause.hidden = !pause;
    this.open.hidden = !open;
    if (this.pause.title === label) return;
    this.pause.title = label;
    this.pause.setAttribute('aria-label', label);
    this.pause.replaceChildren(icon(paused ? 'play' : 'pause'));
  }

  #showInPicture(shown: HTMLElement): void {
    if (shown.parentNode !== this.picture) this.picture.replaceChildren(shown);
    this.picture.classList.toggle('drawn', shown !== this.#poster);
  }
}
