const RETRY_MS = 2_000;

/**
 * Loads the page afresh when its host, having been out of reach, answers again. A host that answers
 * from the start is not at fault, and reloading for it could go round for ever.
 * Returns the function that stops the watch.
 */
export function reloadOnceReachable(): () => void {
  const watch = new AbortController();
  let wasLost = false;
  async function probe() {
    if (watch.signal.aborted) return;
    const reached = await fetch(document.baseURI, { cache: "no-store", signal: watch.signal }).then(
      (response) => response.ok,
      () => false,
    );
    if (reached && wasLost) location.reload();
    wasLost = !reached;
    if (wasLost) setTimeout(probe, RETRY_MS);
  }
  probe();
  return () => watch.abort();
}
