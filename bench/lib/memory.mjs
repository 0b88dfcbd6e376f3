// Each row has a data folder and a server of its own.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { IMPORT_BYTES, largestSave } from "./groups.mjs";
import {
  peakMegabytes,
  printHeadings,
  printRow,
  processorSeconds,
  scratch,
  withServer,
} from "./program.mjs";

const SCENARIOS = 65;
const HEAD = '{"kind":"sambiki-group","format":1,';

function filled(start, unit, end) {
  const times = Math.floor((IMPORT_BYTES - start.length - end.length) / unit.length);
  return Buffer.from(start + unit.repeat(times) + end, "latin1");
}

const IMPORTS = {
  sound: () => Buffer.from(largestSave()),
  "sound but for its last byte": () => Buffer.from(`${largestSave().slice(0, -1)}]`),
  "`games` of zeros": () => filled(`${HEAD}"games":[`, "0,", "0]}"),
  "one game of empty objects": () => filled(`${HEAD}"games":[[`, "{},", "0]]}"),
  "`files` of zeros": () => filled(`${HEAD}"files":[`, "0,", "0]}"),
  "one string": () => filled(`${HEAD}"group":"`, "a", '"}'),
  "one string in Windows-1252": () => filled(`${HEAD}"group":"`, "\x80", '"}'),
  "empty lines": () => filled(HEAD, "\n", "?"),
};

async function sendImport({ url }, body) {
  return (await fetch(`${url}/api/groups/import`, { method: "POST", body: body() })).status;
}

/** The benchmark's scenarios in turn, each time with other odds, so that no two share a bot. */
async function playUploads({ url, call }) {
  const files = readdirSync("bench/scenarios");
  for (let at = 0; at < SCENARIOS; at++) {
    const body = readFileSync(join("bench/scenarios", files[at % files.length]));
    const checked = await fetch(`${url}/api/scenarios/check`, { method: "POST", body });
    const odds = { back: 40 + at, standing: 20, side: 25, "upside-down": 7 };
    const scenario = { ...(await checked.json()).scenario, odds };
    const seats = ["partner", "partner", "partner"];
    const { code } = await call("/api/rooms", { body: { scenario, seats } });
    while ((await call(`/api/rooms/${code}`)).phase !== "over") await delay(50);
  }
  return 200;
}

const rows = Object.entries(IMPORTS).map(([name, body]) => [
  `32 MiB import: ${name}`,
  (server) => sendImport(server, body),
]);
rows.push([`Games in ${SCENARIOS} uploaded scenarios`, playUploads]);

printHeadings("Work", "Status", "Processor, s", "Peak MB");
for (const [at, [name, work]] of rows.entries()) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  await withServer(join(scratch, `${at}`), async (server) => {
    const status = await work(server);
    const { pid } = server;
    printRow(name, status, processorSeconds(pid).toFixed(2), peakMegabytes(pid).toFixed(0));
  });
}
