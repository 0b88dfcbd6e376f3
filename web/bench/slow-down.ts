import { Worker } from "node:worker_threads";
import type { Browser, Page } from "@playwright/test";

const RUNNING_MS = 4;

/** On a thread of its own, because a timer could not keep such short times. */
const PULSE = `
  const { processes, running, stopped, done } = require("node:worker_threads").workerData;
  const signal = (name) => processes.forEach((id) => { try { process.kill(id, name); } catch {} });
  while (Atomics.wait(done, 0, 0, running) === "timed-out") {
    signal("SIGSTOP");
    Atomics.wait(done, 0, 0, stopped);
    signal("SIGCONT");
  }`;

/**
 * Runs `measure` with this browser's pages, and their workers, `factor` times slower. Chromium's
 * own throttle slows only a page's main thread, so this stops and continues the whole process.
 */
export async function slowedDown<T>(
  browser: Browser,
  factor: number,
  measure: () => Promise<T>,
): Promise<T> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const processes = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { processes, running: RUNNING_MS, stopped: RUNNING_MS * (factor - 1), done };
  const pulse = new Worker(PULSE, { eval: true, workerData });
  const ended = new Promise((resolve) => pulse.once("exit", resolve));
  try {
    return await measure();
  } finally {
    Atomics.store(done, 0, 1);
    await ended;
  }
}

/** Milliseconds for a fixed loop in one of the page's workers: it shows the slowing that is real. */
export function timeLoopInWorker(page: Page): Promise<number> {
  const [worker] = page.workers();
  if (!worker) throw new Error("The page has no worker.");
  return worker.evaluate(() => {
    const start = performance.now();
    let sum = 0;
    for (let step = 0; step < 2e8; step++) sum = (sum + Math.imul(step, sum | 1)) | 0;
    return performance.now() - start + (sum & 0);
  });
}
