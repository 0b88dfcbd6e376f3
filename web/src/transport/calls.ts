/** One typed function for each route of docs/api.md. */

import { api } from "./current";
import type { Viewpoint } from "./game";
import type { ApiRequest } from "./transport";
import type {
  Chapter,
  GameRecord,
  Glance,
  Hint,
  ListedScenario,
  Move,
  Newcomer,
  Player,
  Reaction,
  Replay,
  Review,
  RoomSpec,
  RoomState,
  Scenario,
  Seat,
  SeatKey,
  ServerInfo,
  StoredGame,
  TeamPlan,
} from "./wire";

const roomPath = (code: string) => `/api/rooms/${encodeURIComponent(code)}`;

export async function createRoom(spec: RoomSpec): Promise<string> {
  return (await api<{ code: string }>({ method: "POST", path: "/api/rooms", body: spec })).code;
}

export function getRoom(code: string, token?: string): Promise<RoomState> {
  return api({ method: "GET", path: roomPath(code), token });
}

export function getGlance(code: string, token: string | undefined): Promise<Glance> {
  return api({ method: "GET", path: `${roomPath(code)}/glance`, token });
}

export function takeSeat(code: string, who: Newcomer): Promise<SeatKey> {
  return api({ method: "POST", path: `${roomPath(code)}/seats`, body: who });
}

export function claimSeat(
  code: string,
  seat: Seat,
  who: Newcomer,
): Promise<SeatKey & { id: number }> {
  return api({ method: "POST", path: `${roomPath(code)}/seats/${seat}/claim`, body: who });
}

export function replaceToken(code: string, old: string, token: string): Promise<RoomState> {
  return api({ method: "PUT", path: `${roomPath(code)}/token`, body: { token }, token: old });
}

/** What the holder of `token` can do in a room. Each new state also goes to `onState`. */
export function seatActions(
  code: string,
  token: string | undefined,
  onState?: (state: RoomState) => void,
) {
  async function act(method: ApiRequest["method"], path: string, body?: unknown): Promise<void> {
    const state = await api<RoomState>({ method, path: roomPath(code) + path, body, token });
    onState?.(state);
  }
  return {
    move: (turn: number, move: Move) => act("POST", "/moves", { turn, move }),
    hint: () =>
      api<Hint & { turn: number }>({ method: "GET", path: `${roomPath(code)}/hint`, token }),
    stop: () => act("POST", "/stop"),
    ready: (game: number, ready = true) => act("POST", "/ready", { game, ready }),
    chooseNext: (scenario: number | Scenario) => act("PUT", "/next", { scenario }),
    react: (reaction: Reaction) => act("POST", "/reactions", { reaction }),
    assign: (seat: Seat, player: Player) => act("PUT", `/seats/${seat}`, { player }),
    vacate: (seat: Seat) => act("DELETE", `/seats/${seat}`),
    standIn: (seat: Seat, bot?: string) => act("PUT", `/seats/${seat}/stand-in`, { bot }),
    takeBack: (seat: Seat) => act("DELETE", `/seats/${seat}/stand-in`),
    answerClaim: (seat: Seat, id: number, allow: boolean) =>
      act("PUT", `/seats/${seat}/claim`, { id, allow }),
  };
}
export type SeatActions = ReturnType<typeof seatActions>;

export function getGame(id: string): Promise<StoredGame> {
  return api({ method: "GET", path: `/api/games/${encodeURIComponent(id)}` });
}

export function getReplay(record: GameRecord | Blob, viewpoint: Viewpoint): Promise<Replay> {
  return api({ method: "POST", path: `/api/replays?seat=${viewpoint}`, body: record });
}

/** `partners` are the seats that held that bot. */
export function getReview(record: GameRecord, partners: Seat[]): Promise<Review> {
  const query = partners.length > 0 ? `?partners=${partners}` : "";
  return api({ method: "POST", path: `/api/reviews${query}`, body: record });
}

/** The faults in it are those of the bots, and of the seat that `own` proves. */
export function getGameReview(id: string, own?: { code: string; token: string }): Promise<Review> {
  const query = own ? `?room=${encodeURIComponent(own.code)}` : "";
  const path = `/api/games/${encodeURIComponent(id)}/review${query}`;
  return api({ method: "GET", path, token: own?.token });
}

/** As it was at the roll of `round`, or else as it is now. */
export function getPlan(code: string, round?: number): Promise<TeamPlan> {
  return api({ method: "GET", path: `${roomPath(code)}/plan${round ? `?round=${round}` : ""}` });
}

export function getScenarios(): Promise<ListedScenario[]> {
  return api({ method: "GET", path: "/api/scenarios" });
}

export function getChapters(): Promise<Chapter[]> {
  return api({ method: "GET", path: "/api/chapters" });
}

export function getServer(): Promise<ServerInfo> {
  return api({ method: "GET", path: "/api/server" });
}
