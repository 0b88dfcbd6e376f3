// What the benchmarks share: running the real program, and printing a table.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const binary = process.env.SAMBIKI_BIN ?? "build/sambiki";

export const scratch = mkdtempSync(join(tmpdir(), "sambiki-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeadings(...headings) {
  printRow(...headings);
  console.log(`|${"---|".repeat(headings.length)}`);
}

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The most that a process has held so far, or 0 once it has ended. */
export function peakMegabytes(pid) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    return Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0) * 1.024e-3;
  } catch {
    return 0;
  }
}

/** Of all its threads, in user and system mode. Linux counts these in hundredths of a second. */
export function processorSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

/** Runs a command with `--json`, and gives its answer and its peak memory. */
export async function run(...args) {
  const child = spawn(binary, [...args.map(String), "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const output = child.stdout.toArray();
  let megabytes = 0;
  const sampling = setInterval(() => {
    megabytes = Math.max(megabytes, peakMegabytes(child.pid));
  }, 50);
  const [status] = await once(child, "close").finally(() => clearInterval(sampling));
  if (status !== 0) throw new Error(`sambiki ${args.join(" ")} failed`);
  return { answer: JSON.parse(Buffer.concat(await output)), megabytes };
}

/** Runs `work({ url, call, pid, started })` against a server on `data`; `started` is in ms. */
export async function withServer(data, work) {
  const began = performance.now();
  const server = spawn(binary, ["serve", "--port", "0", "--data", data], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "close");
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => {
        const address = `${text}`.match(/http:\/\/[\w.]+:\d+/);
        if (address) resolve(address[0]);
      });
      ended.then(() => reject(new Error("the server did not start")), reject);
    });
    const started = performance.now() - began;
    const call = async (path, { secret, body, method = body ? "POST" : "GET" } = {}) => {
      const response = await fetch(url + path, {
        method,
        headers: secret ? { Authorization: `Bearer ${secret}` } : {},
        body: body && JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    };
    await call("/api/server");
    return await work({ url, call, pid: server.pid, started });
  } finally {
    server.kill();
    await ended;
  }
}
