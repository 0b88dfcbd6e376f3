/** An outside program's view of the server: plain HTTP and WebSocket, with no browser. */

import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { WebSocket } from "ws";
import type { RoomState, SeatKey } from "../../src/transport/wire.ts";
import type { Server } from "../support/index.ts";

export interface Party {
  path: string;
  /** By seat. */
  tokens: string[];
}

/** Opens Scenario 1, and fills its human seats. */
export async function seatParty(server: Server, seats: string[]): Promise<Party> {
  const { code } = await server.api<{ code: string }>("api/rooms", { scenario: 1, seats });
  const party: Party = { path: `api/rooms/${code}`, tokens: [] };
  for (const _ of seats.filter((player) => player === "human")) {
    const { seat, token } = await server.api<SeatKey>(`${party.path}/seats`, { name: "Ana" });
    party.tokens[seat] = token;
  }
  return party;
}

/** Makes a move or begins a rematch, if that is up to `token`, and gives the latest state. */
export async function step(server: Server, party: Party, token: string): Promise<RoomState> {
  const state = await server.api<RoomState>(party.path, undefined, token);
  if (state.phase === "over" && state.seat !== null && !state.seats[state.seat].ready) {
    return server.api(`${party.path}/ready`, { game: state.game }, token);
  }
  const [move] = state.legal;
  return move ? server.api(`${party.path}/moves`, { turn: state.turn, move }, token) : state;
}

export class Listener {
  readonly socket: WebSocket;
  readonly messages: string[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  /** Why the handshake failed, if it did. */
  failure = "";

  constructor(
    server: Server,
    party: Party,
    options: { protocols?: string[]; headers?: Record<string, string> } = {},
  ) {
    const url = `${server.url.replace("http", "ws")}${party.path}/socket`;
    this.socket = new WebSocket(url, options.protocols, { headers: options.headers });
    this.socket.on("message", (text) => this.messages.push(String(text)));
    this.socket.on("error", (error) => {
      this.failure = error.message;
    });
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
  }

  /** Waits until the newest message passes `test`. */
  async until(test: (text: string) => boolean = () => true): Promise<string> {
    for (;;) {
      const text = this.messages.at(-1);
      if (text !== undefined && test(text)) return text;
      await once(this.socket, "message");
    }
  }
}

export async function openLine(server: Server): Promise<Socket> {
  const line = connect(server.port, "127.0.0.1");
  await once(line, "connect");
  // The server may hang up on a bad line in the middle of our writing.
  return line.on("error", () => {});
}

/** Sends these bytes, and gives all that comes back before the server closes the line. */
export async function exchange(server: Server, bytes: string): Promise<string> {
  const line = await openLine(server);
  line.write(bytes);
  let answer = "";
  for await (const chunk of line) answer += chunk;
  return answer;
}
