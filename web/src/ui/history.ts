/**
 * Back closes the dialog on top, because each dialog has an entry in the history, at the screen's
 * own address. Closed any other way, it leaves that entry behind: going back to take it out would
 * race with whatever comes next. The next dialog uses the entry again, and Back passes over it.
 */

const open: { close: () => void }[] = [];

const here = () => ({
  /** How many dialogs this entry was made for. */
  depth: Number(history.state?.dialogs ?? 0),
  href: location.href,
  screen: location.hash.split("?")[0],
});
let last = globalThis.history && here();

function write(method: "pushState" | "replaceState", state: unknown, address: string): void {
  try {
    history[method](state, "", address);
  } catch {
    // Safari allows 100 changes in ten seconds, which a slider can use up. The screen works on.
  }
  last = here();
}

globalThis.addEventListener?.("popstate", () => {
  const [left, now] = [last, here()];
  last = now;
  if (now.screen !== left.screen || now.depth >= left.depth || history.state === null) return;
  write("replaceState", history.state, left.href);
  const covered = open.slice(now.depth);
  if (covered.length === 0) history.back();
  for (const dialog of covered) dialog.close();
});

/** Has Back call `close`, until the result is called. */
export function closeOnBack(close: () => void): () => void {
  const dialog = { close };
  open.push(dialog);
  const { depth, href } = here();
  if (depth < open.length) {
    write("replaceState", { dialogs: depth }, href);
    write("pushState", { dialogs: open.length }, href);
  }
  return () => open.splice(open.indexOf(dialog), 1);
}

/** Keeps a place in the address's query, for Back and a reload to find. Nothing is drawn again. */
export function keepInAddress(values: Record<string, string | number>): void {
  const [screen, ...rest] = location.hash.split("?");
  const query = new URLSearchParams(rest.join("?"));
  for (const [key, value] of Object.entries(values)) query.set(key, String(value));
  write("replaceState", history.state, `${screen}?${query}`);
}
