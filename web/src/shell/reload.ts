import { within } from "../transport/deadline";

const RETRY_MS = 2_000;
const ANSWER_MS = 10_000;

/**
 * Loads the page afresh when its host, having been out of reach, answers again. A host that answers
 * from the start is not at fault, and reloading for it could go round for ever.
 * Returns the function that stops the watch.
 */
export function reloadOnceReachable(): () => void {
  let wanted = true;
  let wasLost = false;
  async function probe() {
    if (!wanted) return;
    const reached = await within(ANSWER_MS, (signal) =>
      fetch(document.baseURI, { cache: "no-store", signal }),
    ).then(
      (response) => response.ok,
      () => false,
    );
    if (reached && wasLost && wanted) location.reload();
    wasLost = !reached;
    if (wasLost) setTimeout(probe, RETRY_MS);
  }
  probe();
  return () => {
    wanted = false;
  };
}
