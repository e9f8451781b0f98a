// Keeps a picture in step with the clock, or with something that changes faster than the server answers.

/**
 * Calls made while `work` runs are merged into one more run, so requests never overlap.
 * @param {() => Promise<void>} work reads the latest state each time that it starts
 */
export function coalesced(work) {
  let last = Promise.resolve();
  let isWaiting = false;
  const run = () => {
    isWaiting = false;
    return work();
  };
  return () => {
    if (!isWaiting) last = last.then(run, run);
    isWaiting = true;
    return last;
  };
}

/**
 * @param {number} milliseconds
 * @param {() => unknown} tick
 * @param {AbortSignal} signal stops it
 */
export function every(milliseconds, tick, signal) {
  const timer = setInterval(tick, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
