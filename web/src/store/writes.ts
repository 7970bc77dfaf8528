// Storage is used by one task at a time, in the order of asking.
import { signal } from "@preact/signals";

export const pendingWrites = signal(0);
/** Whether the browser refused the latest write, as it does when it is full or keeps nothing. */
export const writeFailed = signal(false);

let queue: Promise<unknown> = Promise.resolve();

export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** Resolves to whether it was written. */
export async function write(task: () => Promise<unknown>): Promise<boolean> {
  pendingWrites.value = pendingWrites.peek() + 1;
  const written = await inTurn(task).then(
    () => true,
    () => false,
  );
  writeFailed.value = !written;
  pendingWrites.value = pendingWrites.peek() - 1;
  return written;
}

addEventListener("beforeunload", (event) => {
  if (pendingWrites.value || writeFailed.value) event.preventDefault();
});
