// Lends a few engines to the figures that need them most. Browsers allow a page 8 to 16 GL contexts.
import { createEngine } from './create.ts';
import type { Engine } from './engine.ts';
import type { CoreName } from './module.ts';

const CAPACITY = 4;

/** In rising order: a figure may take the engine of one with a lesser need. */
export const NEED = { gone: -1, none: 0, near: 1, visible: 2, frame: 3 } as const;

export interface Borrower {
  /** `frame`: it has nothing to show yet, or a caller is waiting. */
  need(): number;
  /** When someone last pointed at or called it; 0 if never. */
  readonly touched: number;
  /** The link that it was last given. */
  readonly link: string;
  attach(engine: Engine): void;
  /** Keeps a still and the state. */
  detach(): void;
  fail(error: unknown): void;
  /** While the page is printed, its still stays sharp. */
  setPrinting(printing: boolean): void;
}

const borrowers = new Set<Borrower>();
const loans = new Map<Borrower, Engine>();
const spare: Engine[] = [];
/** Every figure that is in a document. */
const present = new Set<Borrower>();
/** The windows that they are in. */
const printers = new Map<Window, AbortController>();
/** An engine that gave up its context. It answers for sleeping figures while the page has no other. */
let retired: Engine | undefined;
/** What the page's engines are made of, once that has been chosen. */
let core: CoreName | undefined;
let upgrades: Promise<unknown> = Promise.resolve();
let starting = false;
let scheduled = false;

function rank(a: Borrower, b: Borrower): number {
  return Math.min(b.need(), NEED.visible) - Math.min(a.need(), NEED.visible) || b.touched - a.touched;
}

/** Among equals, the latest loan: the first figures in view then stay live while the rest take turns for a still. */
function leastDeserving(): Borrower | undefined {
  const holders = [...loans].filter(([holder, engine]) => holder.need() < NEED.frame && !engine.lost);
  return holders
    .map(([holder]) => holder)
    .toSorted(rank)
    .at(-1);
}

function recall(borrower: Borrower): void {
  const engine = loans.get(borrower);
  if (!engine) return;
  borrower.detach();
  borrowers.add(borrower);
  if (loans.delete(borrower) && engine !== retired) spare.push(engine);
}

function lend(borrower: Borrower, engine = spare.pop()): void {
  if (!engine) return;
  loans.set(borrower, engine);
  borrower.attach(engine);
}

/** The smallest core that draws every figure in the page. It is only a guess, which need() puts right. */
function guessCore(): CoreName {
  const [first = '', ...others] = new Set(
    [...present].map(({ link }) => /\bfx=(\w+)/.exec(link.toLowerCase())?.[1] ?? 'ripple'),
  );
  return others.length === 0 && /^(ripple|water|lightning)$/.test(first) ? (first as CoreName) : 'figure';
}

/** The old engines serve until the first new one is ready. */
async function upgrade(name: CoreName): Promise<void> {
  if (core === name || core === 'playground') return;
  const engine = await createEngine(name);
  core = name;
  for (const holder of loans.keys()) recall(holder);
  for (const old of spare.splice(0, Infinity, engine)) old.destroy();
  retired = undefined;
  balance();
}

async function grow(): Promise<void> {
  starting = true;
  try {
    const started = (core ??= guessCore());
    const engine = await createEngine(started);
    if (started === core) spare.push(engine);
    else engine.destroy();
  } catch (error) {
    for (const borrower of borrowers) if (!loans.has(borrower) && borrower.need() > NEED.none) borrower.fail(error);
  }
  starting = false;
  balance();
}

function balance(): void {
  scheduled = false;
  // All the frames of a page share its cap, so a framed figure keeps no context while it is out of sight.
  const least = window === window.top ? NEED.none : NEED.near;
  for (const [holder, engine] of loans) if (holder.need() < least || engine === retired) recall(holder);
  for (const borrower of borrowers) if (borrower.need() <= NEED.none) borrowers.delete(borrower);
  const waiting = [...borrowers].filter((borrower) => !loans.has(borrower));
  for (const borrower of waiting.toSorted((a, b) => b.need() - a.need() || rank(a, b))) {
    if (spare.length === 0) {
      const holder = leastDeserving();
      const unused = holder?.need() === NEED.none;
      if (!unused && loans.size < CAPACITY) {
        if (!starting) void grow();
        return;
      }
      if (!holder || (borrower.need() < NEED.frame && rank(borrower, holder) >= 0)) break;
      recall(holder);
    }
    lend(borrower);
  }
  for (retired of spare.splice(0)) retired.retire();
  if (present.size > 0) return;
  retired = undefined;
  for (const listening of printers.values()) listening.abort();
  printers.clear();
}

/** Printing waits for nothing, so one engine draws a still for each figure in turn. */
function print({ type }: Event): void {
  const printing = type === 'beforeprint';
  for (const borrower of present) borrower.setPrinting(printing);
  if (!printing) return;
  for (const holder of loans.keys()) recall(holder);
  for (const borrower of present) {
    if (borrower.need() === NEED.frame) lend(borrower);
    recall(borrower);
  }
}

export const pool = {
  /** Gives every figure a picture whenever that window prints. */
  servePrinter(view: Window): void {
    if (printers.has(view)) return;
    const { signal } = printers.set(view, new AbortController()).get(view) as AbortController;
    for (const type of ['beforeprint', 'afterprint']) view.addEventListener(type, print, { signal });
  },

  /** An engine outside the pool, for its caller to destroy. Unless `whole`, it needs no download that the page has not made. */
  createPrivate(whole = false): Promise<Engine> {
    return createEngine(!core || (whole && core !== 'playground') ? 'figure' : core);
  },

  /** Call whenever a borrower's need may have changed. */
  update(borrower: Borrower): void {
    borrowers.add(borrower);
    if (borrower.need() > NEED.gone) present.add(borrower);
    else present.delete(borrower);
    if (!scheduled) queueMicrotask(balance);
    scheduled = true;
  },

  /** Resolves once the page's engines are of that core, or of a greater one. */
  async need(name: 'figure' | 'playground'): Promise<void> {
    if (!starting && loans.size === 0 && !retired && core !== 'playground') core = name;
    await (upgrades = upgrades.catch(() => {}).then(() => upgrade(name)));
  },

  /** For calls that must answer at once. Does nothing until the page has had an engine. */
  takeNow(borrower: Borrower): void {
    if (loans.has(borrower)) return;
    const holder = leastDeserving() ?? [...loans.keys()].at(-1);
    if (spare.length === 0 && holder) recall(holder);
    lend(borrower, spare.pop() ?? retired);
    this.update(borrower);
  },

  /** The engine can no longer be trusted. */
  discard(borrower: Borrower): void {
    const engine = loans.get(borrower);
    engine?.destroy();
    if (engine === retired) retired = undefined;
    loans.delete(borrower);
    this.update(borrower);
  },
};
