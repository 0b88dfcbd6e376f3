import { basename } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import {
  milliseconds,
  peakMegabytes,
  printHeadings,
  printRow,
  processorSeconds,
  run,
  scratch,
  withServer,
} from "./program.mjs";

const named = process.argv.slice(2);
const files = named.length > 0 ? named : ["bench/scenarios/fair-shares-trump.toml"];
const seconds = (time) => (time / 1000).toFixed(2);

/** Asks for a report until `reached(report)`, as the page does but more often. */
async function follow(call, id, reached) {
  for (; ; await delay(50)) {
    const { state, report } = await call(`/api/reports/${id}`);
    if (reached(report)) return;
    if (state !== "running") throw new Error(`the report is ${state}`);
  }
}

/** Waits until the process has used no processor time for a fifth of a second. */
async function idle(pid) {
  for (let before; before !== processorSeconds(pid); await delay(200)) {
    before = processorSeconds(pid);
  }
}

async function onServer({ call, pid }, scenario) {
  const start = async () => (await call("/api/reports", { body: { scenario } })).id;
  const began = performance.now();
  const id = await start();
  await follow(call, id, ({ versions }) => versions[0].win_rates.length > 0);
  const first = performance.now() - began;
  await follow(call, id, ({ complete }) => complete);
  const whole = performance.now() - began;
  const cores = (1000 * processorSeconds(pid)) / whole;
  const megabytes = peakMegabytes(pid);

  const cancelled = await start();
  await follow(call, cancelled, ({ progress }) => progress > 0.5);
  const before = processorSeconds(pid);
  await call(`/api/reports/${cancelled}`, { method: "DELETE" });
  await idle(pid);
  const afterCancel = processorSeconds(pid) - before;
  const figures = [cores.toFixed(2), megabytes.toFixed(0), afterCancel.toFixed(2)];
  return [seconds(first), seconds(whole), ...figures];
}

printHeadings(
  "Scenario",
  "Command, s",
  "Server: first figures, s",
  "Whole, s",
  "Cores",
  "Peak MB",
  "Work after a cancel, s",
);
for (const file of files) {
  const { answer: scenario } = await run("check", file);
  const command = await milliseconds(() => run("analyse", file, "--threads", 2));
  const served = await withServer(scratch, (server) => onServer(server, scenario));
  printRow(basename(file, ".toml"), seconds(command), ...served);
}
