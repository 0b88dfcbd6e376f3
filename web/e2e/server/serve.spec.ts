import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { ListedScenario, ServerInfo } from "../../src/transport/wire.ts";
import { expect, SAMBIKI, test } from "../support/index.ts";
import { exchange, Listener, openLine, seatParty, step } from "./client.ts";

const post = (headers: string) =>
  `POST /api/rooms HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n\r\n`;

test("the example client plays a game", async ({ server }) => {
  const client = join(import.meta.dirname, "../../../examples/client.py");
  const { stdout } = await promisify(execFile)("python3", [client, server.url]);
  expect(stdout).toMatch(/The team (won|lost)\n$/);
});

test("port 0 picks a port, and SIGTERM stops cleanly with a socket open", async ({ server }) => {
  const party = await seatParty(server, ["human", "human", "human"]);
  const listener = new Listener(server, party);
  await listener.until();
  await openLine(server);
  await server.stop("SIGTERM");
  expect(await listener.closed).toBe(1001);

  const child = spawn(SAMBIKI, ["serve", "--port", "0", "--data", server.data]);
  try {
    const [printed] = await once(child.stdout, "data");
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(printed)) ?? [];
    expect((await fetch(`${url}${party.path}`)).status).toBe(200);
  } finally {
    child.kill("SIGTERM");
  }
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("what stops it from starting is one clear line", async ({ server }) => {
  const refusal = (...flags: string[]) => {
    const { status, stderr } = spawnSync(SAMBIKI, ["serve", ...flags], { timeout: 60_000 });
    expect(status).toBe(1);
    expect(String(stderr)).toMatch(/^sambiki: .*\n$/);
    return String(stderr);
  };
  const usual = ["--port", "0", "--data", server.data];
  expect(refusal("--port", `${server.port}`, "--data", server.data)).toContain("already in use");
  const underAFile = join(server.data, "sambiki.db", "saves");
  expect(refusal("--port", "0", "--data", underAFile)).toContain(underAFile);
  expect(refusal(...usual, "--public-url", "example.org")).toContain("--public-url");
  expect(refusal(...usual, "--campaign", join(server.data, "missing"))).toContain("missing");
});

test("--public-url and --campaign reach the routes", async ({ server }) => {
  expect((await server.api<ServerInfo>("api/server")).public_url).toBeNull();
  const folder = join(server.data, "ours");
  await mkdir(folder);
  const scenario = 'format = 1\r\nname = "Nosso"\r\n[[goal]]\r\nwho = "each"\r\nat_least = 1\r\n';
  await writeFile(join(folder, "1.toml"), scenario);
  server.flags = ["--public-url", "https://games.test/monkeys", "--campaign", folder];
  await server.restart();

  const about = await server.api<ServerInfo>("api/server");
  expect(about.public_url).toBe("https://games.test/monkeys/");
  const listed = await server.api<ListedScenario[]>("api/scenarios");
  expect(listed.map(({ briefing }) => briefing.name.en)).toEqual(["Nosso"]);
});

test("no token reaches the log or the disk, and no hand or code the log", async ({ server }) => {
  const party = await seatParty(server, ["human", "random", "random"]);
  const [token = ""] = party.tokens;
  await new Listener(server, party, { protocols: ["sambiki", `token.${token}`] }).until();
  const stale = { turn: 99, move: { play: "b1" } };
  await expect(server.api(`${party.path}/moves?token=${token}`, stale, token)).rejects.toThrow(
    "409",
  );
  while ((await step(server, party, token)).phase !== "over");
  await server.stop("SIGTERM");

  await expect.poll(() => server.log).toContain('"event":"stopped"');
  const lines = server.log.split("\n").filter((line) => line.startsWith("{"));
  expect(lines.map((line) => JSON.parse(line).event)).toContain("refused");
  expect(server.log).not.toMatch(new RegExp(`${token}|${party.path}|\\b[bwg][1-4]\\b`));
  for (const file of await readdir(server.data)) {
    expect((await readFile(join(server.data, file))).includes(token)).toBe(false);
  }
});

test("bad HTTP is refused with its cause, and the server carries on", async ({ server }) => {
  const chunk = `40001\r\n${"x".repeat(0x40001)}\r\n0\r\n\r\n`;
  for (const [request, answer] of [
    [post("Content-Length: 99999999999"), /^HTTP\/1.1 413 .*too_large/s],
    [post("Transfer-Encoding: chunked") + chunk, /^HTTP\/1.1 413 .*too_large/s],
    [post(`Cookie: ${"x".repeat(20_000)}`), /^HTTP\/1.1 431 .*headers_too_large/s],
    [post("Origin: http://elsewhere.test\r\nContent-Length: 2"), /^HTTP\/1.1 403 .*bad_origin/s],
    ["GET / HTTP/1.0\r\nHost: elsewhere.test\r\n\r\n", /^HTTP\/1.1 403 .*bad_host/s],
    ["\x16\x03\x01 hello\r\n\r\n", /^HTTP\/1.1 400 .*bad_request/s],
  ] as const) {
    expect(await exchange(server, request)).toMatch(answer);
  }

  const body = '{"scenario": 1, "seats": ["human", "human", "human"]}';
  const patient = post(`Expect: 100-continue\r\nContent-Length: ${body.length}`) + body;
  const head = "HEAD / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
  expect(await exchange(server, patient + head)).toMatch(
    /^HTTP\/1.1 100 .*HTTP\/1.1 201 .*HTTP\/1.1 200 .*\r\n\r\n$/s,
  );
});
