/**
 * Installs the service worker that keeps the site for use with no network.
 *
 * A new version downloads in the background and then waits, because taking over deletes the old
 * files, which an open page may still need. It takes over when every tab has closed, or when the
 * only open tab comes to the home screen with nothing unsaved.
 */

import { Workbox } from "workbox-window";
import { cannotSave } from "../settings";

const TAB_LOCK = "sambiki.tab";

const atHome = () => /^#?\/?$/.test(location.hash);

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter((lock) => lock.name === TAB_LOCK).length === 1;
}

/** Holds a shared lock until the page closes, so that tabs can count each other. */
function announceTab(): Promise<void> {
  return new Promise((resolve, reject) => {
    const holdForever = () => new Promise(() => resolve());
    navigator.locks.request(TAB_LOCK, { mode: "shared" }, holdForever).catch(reject);
  });
}

async function install(): Promise<void> {
  await announceTab();
  const workbox = new Workbox("./sw.js");
  const registration = await workbox.register();

  async function updateIfIdle(): Promise<void> {
    if (!registration?.waiting || cannotSave.get() || !(await isOnlyTab()) || !atHome()) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    workbox.messageSkipWaiting();
  }
  addEventListener("hashchange", updateIfIdle);
  await updateIfIdle();
}

// Over plain HTTP, or with storage forbidden, the site still plays while it can be reached.
install().catch((cause) => console.warn("The game will not be kept for offline use.", cause));
