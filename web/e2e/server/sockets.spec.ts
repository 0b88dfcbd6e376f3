import { expect, test } from "../support/index.ts";
import { Listener, openLine, seatParty, step } from "./client.ts";

const PEOPLE = ["human", "human", "human"];

test("a program and a page each get their seat's state at every move", async ({ server }) => {
  const party = await seatParty(server, PEOPLE);
  const [first = "", second = ""] = party.tokens;
  const program = new Listener(server, party, { headers: { Authorization: `Bearer ${first}` } });
  const page = new Listener(server, party, { protocols: ["sambiki", `token.${second}`] });
  const spectator = new Listener(server, party);
  await Promise.all([program.until(), page.until(), spectator.until()]);
  expect(page.socket.protocol).toBe("sambiki");

  await step(server, party, first);
  for (const [listener, token] of [
    [program, first],
    [page, second],
    [spectator, undefined],
  ] as const) {
    const pushed = await listener.until((text) => JSON.parse(text).turn === 1);
    expect(JSON.parse(pushed)).toEqual(await server.api(party.path, undefined, token));
  }
  page.socket.send("ping");
  await page.until((text) => text === "pong");
});

test("a refused socket says why", async ({ server }) => {
  const party = await seatParty(server, PEOPLE);
  const page = (path: string, token: string) =>
    new Listener(server, { ...party, path }, { protocols: ["sambiki", `token.${token}`] }).closed;
  expect(await page(party.path, "wrong")).toBe(4401);
  expect(await page("api/rooms/AAAAAA", "wrong")).toBe(4404);

  for (const [headers, status] of [
    [{ Authorization: "Bearer wrong" }, "401"],
    [{ Origin: "http://elsewhere.test" }, "403"],
  ] as const) {
    const program = new Listener(server, party, { headers });
    await program.closed;
    expect(program.failure).toContain(status);
  }
});

test("a socket that sends too much is closed", async ({ server }) => {
  const party = await seatParty(server, PEOPLE);
  const [long, chatty] = [new Listener(server, party), new Listener(server, party)];
  await Promise.all([long.until(), chatty.until()]);
  long.socket.send("x".repeat(1025));
  for (let message = 0; message < 2000; message++) chatty.socket.send("hello");
  expect(await long.closed).toBe(1009);
  expect(await chatty.closed).toBe(4429);
});

test("slow and silent clients delay nobody, and a slow one catches up", async ({ server }) => {
  const stalled = await Promise.all(Array.from({ length: 200 }, () => openLine(server)));
  for (const line of stalled.slice(100)) {
    line.write("POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{");
  }

  // A long story makes each state large, so that a few games overfill a line that is not read.
  const story = "🐒".repeat(4000);
  const scenario = { format: 1, name: "Long", story, goal: [{ who: "team", at_least: 6 }] };
  const seats = ["human", "random", "random"];
  const { code } = await server.api<{ code: string }>("api/rooms", { scenario, seats });
  const party = { path: `api/rooms/${code}`, tokens: [] };
  const { token } = await server.api<{ token: string }>(`${party.path}/seats`, { name: "Ana" });
  const slow = new Listener(server, party);
  await slow.until();
  slow.socket.pause();

  let state = await step(server, party, token);
  while (state.game < 20 || state.phase !== "over") {
    state = await step(server, party, token);
    // A sign of life, or on a loaded machine the server would give this client up as dead.
    if (state.phase === "over") slow.socket.pong();
  }
  slow.socket.resume();
  await slow.until((text) => text.includes(`"turn":${state.turn},`));
  expect(slow.messages.length).toBeLessThan(state.turn);
  for (const line of stalled) line.destroy();
});
