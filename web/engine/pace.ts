// Long work, cut up so that the page keeps answering.

const SLICE_MS = 10;
/** Bytes that simple code gets through in well under a slice. */
const BYTES_AT_ONCE = 1 << 18;

let resumed = 0;

/** Unlike a timer, a message is not delayed in a hidden tab. */
export async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.addEventListener('message', resume);
    port1.start();
    port2.postMessage(0);
  });
  port1.close();
  resumed = performance.now();
}

/** Lets the page run, if a slice of time has gone by since it last did. */
export async function breathe(): Promise<void> {
  if (performance.now() - resumed > SLICE_MS) await nextTask();
}

/** Hands `work` the range from 0 to `count` in pieces. */
export async function inSlices(
  count: number,
  bytesEach: number,
  work: (from: number, to: number) => unknown,
): Promise<void> {
  const stride = Math.ceil(BYTES_AT_ONCE / bytesEach);
  for (let from = 0; from < count; from += stride) {
    await breathe();
    await work(from, Math.min(from + stride, count));
  }
}
