#!/usr/bin/env node
// Loads a `sambiki serve` of its own, on loopback, and prints a Markdown table.
//
//   bench/load.mjs [--seconds 20] [--scenario 5] [--in-step] [--beside import|campaign] [PLAN...]
//
// A PLAN is a number of rooms of three people, or ROOMS:BOT for one person and two bots. By default:
// 100 1000 200:partner. Every person has a WebSocket, and every room makes about one move a second.
// Rooms start at different points of their games, or with --in-step all begin and end together.
// With --beside, somebody else meanwhile imports, exports and deletes a group of 32 MiB three
// times, or keeps changing a group of 200 files and opening its rooms.
// "Push" is from sending a move to its arrival on the room's last socket, and "Bots" until a person
// is to move again. "Rooms per core" is the moves a second over the cores that the server used.
// The binary is $SAMBIKI_BIN or build/sambiki; the `ws` package comes from web/node_modules.

import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { peakMegabytes, printHeadings, printRow, processorSeconds } from "./lib/program.mjs";

const { WebSocket } = createRequire(new URL("../web/", import.meta.url))("ws");
const BINARY =
  process.env.SAMBIKI_BIN ?? fileURLToPath(new URL("../build/sambiki", import.meta.url));
const BESIDE = new URL("lib/beside.mjs", import.meta.url);
const WARM_UP_MS = 4000;
const PATIENCE_MS = 60_000;
const OPENED_AT_ONCE = 50;
const PLAYS_IN_A_GAME = 18;
const MOST_ROOMS = 2000;
const MOST_SECONDS = 300;

class Server {
  #data = mkdtempSync(join(tmpdir(), "sambiki-load-"));
  #process = spawn(BINARY, ["serve", "--port", "0", "--data", this.#data], {
    stdio: ["ignore", "pipe", "inherit"],
  });

  async ready() {
    const [printed] = await once(this.#process.stdout, "data");
    this.port = Number(/127\.0\.0\.1:(\d+)/.exec(printed)[1]);
  }

  get pid() {
    return this.#process.pid;
  }

  async stop() {
    if (this.#process.kill("SIGTERM")) await once(this.#process, "exit");
    rmSync(this.#data, { recursive: true });
  }
}

/**
 * One kept-alive connection, for one request at a time. The load shares the machine with the server,
 * and Node's own client would cost more for each request than the server does.
 */
class Line {
  #received = "";
  #pending;

  constructor(port) {
    this.socket = connect({ host: "127.0.0.1", port, noDelay: true }).setEncoding("latin1");
    this.socket.on("data", (text) => this.#take(text));
    this.socket.on("error", (error) => this.#pending?.reject(error));
  }

  post(path, body, token) {
    const text = JSON.stringify(body);
    const proof = token ? `Authorization: Bearer ${token}\r\n` : "";
    const headers = `Host: localhost\r\n${proof}Content-Length: ${text.length}\r\n`;
    this.socket.write(`POST ${path} HTTP/1.1\r\n${headers}\r\n${text}`);
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
    });
  }

  #take(text) {
    this.#received += text;
    const head = /^HTTP\/1.1 (\d+).*?Content-Length: (\d+).*?\r\n\r\n/s.exec(this.#received);
    if (!head || this.#received.length < head[0].length + Number(head[2])) return;
    const body = this.#received.slice(head[0].length);
    this.#received = "";
    if (Number(head[1]) < 400) this.#pending.resolve(body);
    else this.#pending.reject(new Error(body));
  }
}

/** The few fields that playing needs, for a tenth of the cost of parsing a whole state. */
function skim(bytes) {
  const [, turn, game, phase] = /"turn":(\d+),"game":(\d+),"phase":"(\w+)"/.exec(
    bytes.toString("latin1", 0, 128),
  );
  const from = bytes.indexOf("[", bytes.lastIndexOf('"legal":'));
  const legal = JSON.parse(bytes.toString("latin1", from, bytes.indexOf("]", from) + 1));
  return { turn: Number(turn), game: Number(game), phase, legal };
}

class Room {
  people = [];
  #onPush = () => {};

  static async open(server, scenario, bot, moves) {
    const seats = ["human", bot ?? "human", bot ?? "human"];
    const line = new Line(server.port);
    const { code } = JSON.parse(await line.post("/api/rooms", { scenario, seats }));
    const room = Object.assign(new Room(), { server, line, path: `/api/rooms/${code}` });
    for (const _ of seats.filter((player) => player === "human")) await room.#seatPerson();
    await room.#until((state) => state.phase === "playing");
    for (let made = 0; made < moves; ) made += (await room.play()).moves;
    return room;
  }

  async #seatPerson() {
    const { token } = JSON.parse(await this.line.post(`${this.path}/seats`, { name: "Ana" }));
    const socket = new WebSocket(`ws://127.0.0.1:${this.server.port}${this.path}/socket`, {
      headers: { Authorization: `Bearer ${token}` },
      skipUTF8Validation: true,
    });
    const person = { token, socket };
    socket.on("message", (bytes) => {
      person.state = skim(bytes);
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
    const answered = this.line.post(`${this.path}/moves`, { turn: state.turn, move }, token);
    await Promise.race([this.#until(({ turn }) => turn > state.turn), answered.then(never)]);
    const push = performance.now() - start;
    await this.#untilAPersonIsWanted();
    const answer = performance.now() - start;
    await answered;

    const { phase, game, turn } = this.people[0].state;
    if (phase === "over") {
      for (const person of this.people) {
        await this.line.post(`${this.path}/ready`, { game }, person.token);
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

async function measure(server, { count, bot, scenario, seconds, inStep }) {
  const rooms = [];
  while (rooms.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - rooms.length);
    const opening = Array.from({ length }, (_, at) =>
      Room.open(server, scenario, bot, inStep ? 0 : (rooms.length + at) % PLAYS_IN_A_GAME),
    );
    rooms.push(...(await Promise.all(opening)));
  }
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
  const cpuAt = async (time) => {
    await delay(time - performance.now());
    const { user, system } = process.cpuUsage();
    return { server: processorSeconds(server.pid), load: (user + system) / 1e6 };
  };
  const [before, after] = await Promise.all([cpuAt(from), cpuAt(to), ...playing]);
  for (const { line, people } of rooms) {
    line.socket.destroy();
    for (const { socket } of people) socket.terminate();
  }

  const cores = (after.server - before.server) / seconds;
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
    peakMegabytes(server.pid).toFixed(0),
    cores.toFixed(3),
    (rate / cores).toFixed(0),
    ((after.load - before.load) / seconds).toFixed(2),
  ];
}

const { values, positionals } = parseArgs({
  options: {
    seconds: { type: "string" },
    scenario: { type: "string" },
    "in-step": { type: "boolean" },
    beside: { type: "string" },
  },
  allowPositionals: true,
});
const seconds = Number(values.seconds ?? 20);
const scenario = Number(values.scenario ?? 5);
const columns = ["Rooms", "Sockets", "Moves/s", "Push p50, ms", "Push p99, ms", "Bots p99, ms"];
columns.push("Peak MB", "Server cores", "Rooms per core", "Load's cores");
printHeadings(...columns);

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
  let other;
  try {
    const load = { count, bot, scenario, seconds, inStep: values["in-step"] };
    await Promise.race([server.ready(), overdue]);
    // In a process of its own, so that its large files do not delay the timing of the rooms.
    other = values.beside && fork(BESIDE, [values.beside, `http://127.0.0.1:${server.port}`]);
    const failed = new Promise((_, reject) => {
      if (other) other.on("exit", (status) => status && reject(new Error("--beside failed.")));
    });
    printRow(...(await Promise.race([measure(server, load), overdue, failed])));
  } finally {
    if (other) other.kill();
    await server.stop();
  }
}
