#!/usr/bin/env node
// Loads a `sambiki serve` of its own, on loopback, and prints a Markdown table.
//
//   bench/load.mjs [--seconds 20] [--scenario 5] [PLAN...]
//
// A PLAN is a number of rooms of three people, or ROOMS:BOT for one person and two bots. By default:
// 100 1000 200:partner. Every person has a WebSocket, and every room makes about one move a second.
// The binary is $SAMBIKI_BIN or build/sambiki; the `ws` package comes from web/node_modules.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { WebSocket } = createRequire(new URL("../web/", import.meta.url))("ws");
const BINARY =
  process.env.SAMBIKI_BIN ?? fileURLToPath(new URL("../build/sambiki", import.meta.url));
const WARM_UP_MS = 4000;
const PATIENCE_MS = 60_000;
const MOST_ROOMS = 2000;
const MOST_SECONDS = 300;

class Server {
  #data = mkdtempSync(join(tmpdir(), "sambiki-load-"));
  #agent = new Agent({ keepAlive: true });
  #process = spawn(BINARY, ["serve", "--port", "0", "--data", this.#data], {
    stdio: ["ignore", "pipe", "inherit"],
  });

  async ready() {
    const [printed] = await once(this.#process.stdout, "data");
    this.port = Number(/127\.0\.0\.1:(\d+)/.exec(printed)[1]);
  }

  post(path, body, token) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const to = { host: "127.0.0.1", port: this.port, agent: this.#agent };
    return new Promise((resolve, reject) => {
      const sent = request({ ...to, path, method: "POST", headers }, (response) => {
        const chunks = [];
        response.on("data", (chunk) => chunks.push(chunk));
        response.on("end", () => {
          if (response.statusCode < 400) resolve(Buffer.concat(chunks));
          else reject(new Error(`${path}: ${Buffer.concat(chunks)}`));
        });
      });
      sent.on("error", reject).end(JSON.stringify(body));
    });
  }

  /** Of all its threads, in user and system mode. Linux counts these in hundredths of a second. */
  cpuSeconds() {
    const fields = readFileSync(`/proc/${this.#process.pid}/stat`, "utf8")
      .split(") ")[1]
      .split(" ");
    return (Number(fields[11]) + Number(fields[12])) / 100;
  }

  peakMegabytes() {
    const status = readFileSync(`/proc/${this.#process.pid}/status`, "utf8");
    return (Number(/VmHWM:\s*(\d+)/.exec(status)[1]) * 1024) / 1e6;
  }

  async stop() {
    this.#agent.destroy();
    if (this.#process.kill("SIGTERM")) await once(this.#process, "exit");
    rmSync(this.#data, { recursive: true });
  }
}

class Room {
  people = [];
  #onPush = () => {};

  static async open(server, scenario, bot) {
    const seats = ["human", bot ?? "human", bot ?? "human"];
    const { code } = JSON.parse(await server.post("/api/rooms", { scenario, seats }));
    const room = Object.assign(new Room(), { server, path: `/api/rooms/${code}` });
    for (const _ of seats.filter((player) => player === "human")) await room.#seatPerson();
    await room.#until((state) => state.phase === "playing");
    return room;
  }

  async #seatPerson() {
    const { token } = JSON.parse(await this.server.post(`${this.path}/seats`, { name: "Ana" }));
    const socket = new WebSocket(`ws://127.0.0.1:${this.server.port}${this.path}/socket`, {
      headers: { Authorization: `Bearer ${token}` },
    });
    const person = { token, socket };
    socket.on("message", (text) => {
      const { turn, game, phase, legal } = JSON.parse(text);
      person.state = { turn, game, phase, legal };
      this.#onPush();
    });
    await once(socket, "message");
    this.people.push(person);
  }

  /** Resolves once the state last pushed to every person passes `test`. */
  #until(test) {
    return new Promise((resolve) => {
      this.#onPush = () => this.people.every(({ state }) => test(state)) && resolve();
      this.#onPush();
    });
  }

  #untilAPersonIsWanted() {
    return this.#until(
      ({ phase }) => phase === "over" || this.people.some(({ state }) => state.legal.length > 0),
    );
  }

  /** Makes a person's move. Times its arrival at the last of the people, and the bots' answers. */
  async play() {
    await this.#untilAPersonIsWanted();
    const { token, state } = this.people.find((person) => person.state.legal.length > 0);
    const move = state.legal[state.turn % state.legal.length];
    const start = performance.now();
    const answered = this.server.post(`${this.path}/moves`, { turn: state.turn, move }, token);
    await Promise.race([this.#until(({ turn }) => turn > state.turn), answered.then(never)]);
    const push = performance.now() - start;
    await this.#untilAPersonIsWanted();
    const answer = performance.now() - start;
    await answered;

    const { phase, game, turn } = this.people[0].state;
    if (phase === "over") {
      for (const person of this.people) {
        await this.server.post(`${this.path}/ready`, { game }, person.token);
      }
      await this.#until((next) => next.game > game);
    }
    return { push, answer, moves: turn - state.turn };
  }
}

const never = () => new Promise(() => {});

function percentile(values, share) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

async function measure(server, { count, bot, scenario, seconds }) {
  const rooms = [];
  while (rooms.length < count) rooms.push(await Room.open(server, scenario, bot));
  // Beside two bots, a person's move brings about two more.
  const period = bot ? 3000 : 1000;
  const begin = performance.now();
  const from = begin + WARM_UP_MS;
  const to = from + seconds * 1000;
  const samples = [];
  const playing = rooms.map(async (room, at) => {
    for (let due = begin + (at * period) / count; due < to; due += period) {
      await delay(Math.max(0, due - performance.now()));
      const start = performance.now();
      const sample = await room.play();
      if (start >= from && start < to) samples.push(sample);
    }
  });
  const cpuAt = (time) => delay(time - performance.now()).then(() => server.cpuSeconds());
  const [before, after] = await Promise.all([cpuAt(from), cpuAt(to), ...playing]);
  for (const room of rooms) for (const { socket } of room.people) socket.terminate();

  const cores = (after - before) / seconds;
  const rate = samples.reduce((sum, { moves }) => sum + moves, 0) / seconds;
  const pushes = samples.map(({ push }) => push);
  const answers = samples.map(({ answer }) => answer);
  return [
    `${count}${bot ? `, two \`${bot}\`s` : ""}`,
    count * rooms[0].people.length,
    rate.toFixed(0),
    percentile(pushes, 0.5).toFixed(1),
    percentile(pushes, 0.99).toFixed(1),
    bot ? percentile(answers, 0.99).toFixed(1) : "",
    server.peakMegabytes().toFixed(0),
    cores.toFixed(3),
    (rate / cores).toFixed(0),
  ];
}

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string" }, scenario: { type: "string" } },
  allowPositionals: true,
});
const seconds = Number(values.seconds ?? 20);
const scenario = Number(values.scenario ?? 5);
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);
const columns = ["Rooms", "Sockets", "Moves/s", "Push p50, ms", "Push p99, ms", "Bots p99, ms"];
columns.push("Peak MB", "Cores used", "Rooms per core");
printRow(columns);
printRow(columns.map(() => "---"));

for (const plan of positionals.length > 0 ? positionals : ["100", "1000", "200:partner"]) {
  const [rooms, bot] = plan.split(":");
  const count = Number(rooms);
  if (!(count >= 1 && count <= MOST_ROOMS && seconds >= 1 && seconds <= MOST_SECONDS)) {
    throw new Error(`Give 1 to ${MOST_ROOMS} rooms, for 1 to ${MOST_SECONDS} seconds.`);
  }
  const server = new Server();
  const overdue = delay(seconds * 1000 + PATIENCE_MS, null, { ref: false }).then(() => {
    throw new Error(`The plan ${plan} did not end in time.`);
  });
  try {
    const measured = server.ready().then(() => measure(server, { count, bot, scenario, seconds }));
    printRow(await Promise.race([measured, overdue]));
  } finally {
    await server.stop();
  }
}
