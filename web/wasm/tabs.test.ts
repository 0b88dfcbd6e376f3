/** The real engine and storage code, driven through the page's transport. */

import { deleteDB, openDB } from "idb";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { cannotSave, noteSaving } from "../src/settings";
import type { ApiRequest, Transport } from "../src/transport/transport";
import type { RoomState, SeatKey } from "../src/transport/wire.ts";
import { Browser } from "./support";

interface GroupKey {
  id: string;
  secret: string;
}

const call = <T>(tab: Transport, line: string, token?: string, body?: unknown) => {
  const [method, path] = line.split(" ") as [ApiRequest["method"], string];
  return tab.request({ method, path, token, body }) as Promise<T>;
};

const newGroup = (tab: Transport, name: string) =>
  call<GroupKey>(tab, "POST /api/groups", undefined, { name });

const groupOf = (tab: Transport, { id, secret }: GroupKey) =>
  call<{ name: string; games: number }>(tab, `GET /api/groups/${id}`, secret);

function noteWin(tab: Transport, { id, secret }: GroupKey, key: string) {
  const entry = { key, mode: "single", scenario: 1, won: true, bananas_spent: 0 };
  return call(tab, `POST /api/groups/${id}/games`, secret, entry);
}

async function sitWithBots(tab: Transport, group?: GroupKey) {
  const seats = ["human", "beginner", "beginner"];
  const spec = group ? { group, mode: "sequence", seats } : { scenario: 1, seats };
  const { code } = await call<{ code: string }>(tab, "POST /api/rooms", undefined, spec);
  const seat = `POST /api/rooms/${code}/seats`;
  return { code, ...(await call<SeatKey>(tab, seat, undefined, { name: "João 🐒" })) };
}

/** Moves whenever it can, and gives the last state. Another tab may get there first. */
function playToEnd(tab: Transport, { code, token }: { code: string; token: string }) {
  return new Promise<RoomState>((resolve, reject) => {
    tab.subscribe(code, token, {
      connection() {},
      refused: reject,
      state(state) {
        if (state.phase === "over") resolve(state);
        if (state.legal.length === 0) return;
        const move = { turn: state.turn, move: state.legal[0] };
        call(tab, `POST /api/rooms/${code}/moves`, token, move).catch((error) => {
          if (error.status !== 409) reject(error);
        });
      },
    });
  });
}

async function stored(browser: Browser, key: string): Promise<string> {
  return (await (await openDB(browser.databaseName)).get("documents", key)).text;
}

afterEach(() => {
  for (const browser of Browser.all.splice(0)) browser.closeTabs();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  noteSaving("database", true);
});

describe("saving", () => {
  test("a new tab finds a game, and its group's count, as they were left", async () => {
    const browser = new Browser();
    const tab = browser.openTab();
    const group = await newGroup(tab, "Família");
    const seat = await sitWithBots(tab, group);
    const last = await playToEnd(tab, seat);

    const later = browser.openTab();
    expect(await call(later, `GET /api/rooms/${seat.code}`, seat.token)).toEqual(last);
    expect(await groupOf(later, group)).toMatchObject({ name: "Família", games: 1 });
    expect(last.names[0]).toBe("João 🐒");
    expect(cannotSave.get()).toBe(false);
  });

  test("a group is kept as its export, which another browser can import", async () => {
    const browser = new Browser();
    const tab = browser.openTab();
    const group = await newGroup(tab, "さる");
    await noteWin(tab, group, "a");
    const text = await stored(browser, `group/${group.id}`);
    const exported = await call(tab, `GET /api/groups/${group.id}/export`, group.secret);
    expect(JSON.parse(text)).toEqual(exported);

    const other = new Browser().openTab();
    const file = new Blob([Buffer.from(`\ufeff${text}`, "utf16le")]);
    const copy = await call<GroupKey>(other, "POST /api/groups/import", undefined, file);
    expect(await groupOf(other, copy)).toMatchObject({ name: "さる", games: 1 });
  });

  test("a group of a newer format is refused with its cause, and left untouched", async () => {
    const browser = new Browser();
    const group = await newGroup(browser.openTab(), "Lima");
    const key = `group/${group.id}`;
    const text = JSON.stringify({ ...JSON.parse(await stored(browser, key)), format: 99 });
    await (await openDB(browser.databaseName)).put("documents", { key, text, revision: 50 });

    const tab = browser.openTab();
    await expect(noteWin(tab, group, "a")).rejects.toMatchObject({ code: "save_newer" });
    expect(await stored(browser, key)).toBe(text);
  });

  test("a database of a later version is not used, and the game plays on", async () => {
    const browser = new Browser();
    await openDB(browser.databaseName, 2);
    const tab = browser.openTab();
    expect((await playToEnd(tab, await sitWithBots(tab))).phase).toBe("over");
    expect(cannotSave.get()).toBe(true);
  });

  test("what a full disk refused is saved whole once there is room", async () => {
    const browser = new Browser();
    const tab = browser.openTab();
    const group = await newGroup(tab, "Lima");
    const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
      throw new DOMException("Full", "QuotaExceededError");
    });
    await noteWin(tab, group, "a");
    expect(cannotSave.get()).toBe(true);
    expect((await groupOf(browser.openTab(), group)).games).toBe(0);

    put.mockRestore();
    await vi.waitFor(() => expect(cannotSave.get()).toBe(false), 60_000);
    expect((await groupOf(browser.openTab(), group)).games).toBe(1);
  });
});

describe("a dropped connection to the database", () => {
  const reload = vi.fn();
  let browser: Browser;
  let tab: Transport;
  let group: GroupKey;
  let local: Map<string, string>;
  const gamesInNewTab = async () => (await groupOf(browser.openTab(), group)).games;

  beforeEach(async () => {
    reload.mockClear();
    local = new Map();
    vi.stubGlobal("location", { reload });
    vi.stubGlobal("localStorage", {
      getItem: (key: string) => local.get(key) ?? null,
      setItem: (key: string, text: string) => local.set(key, text),
    });
    browser = new Browser();
    tab = browser.openTab();
    group = await newGroup(tab, "Lima");
  });

  test("is opened again before the next save", async () => {
    browser.dropConnections();
    await noteWin(tab, group, "a");
    expect(cannotSave.get()).toBe(false);
    expect(await gamesInNewTab()).toBe(1);
  });

  test("is opened again in the middle of a save", async () => {
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
      browser.dropConnections();
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    });
    await noteWin(tab, group, "a");
    expect(cannotSave.get()).toBe(false);
    expect(await gamesInNewTab()).toBe(1);
  });

  test("loses nothing even if the database was erased", async () => {
    await deleteDB(browser.databaseName);
    await noteWin(tab, group, "a");
    expect(await gamesInNewTab()).toBe(1);
  });

  describe("that cannot be opened again", () => {
    beforeEach(async () => {
      browser.dropConnections();
      browser.refusesToOpen = true;
    });

    test("reloads the page, which saves what was left", async () => {
      await noteWin(tab, group, "a");
      expect(cannotSave.get()).toBe(false);
      await vi.waitFor(() => expect(reload).toHaveBeenCalled(), 60_000);
      browser.closeTabs();
      browser.refusesToOpen = false;
      expect(await gamesInNewTab()).toBe(1);
      expect(local.get("sambiki.rescue.v1")).toBe("[]");
      expect(await gamesInNewTab()).toBe(1);
    });

    test("does not put what was left over a later save", async () => {
      await noteWin(tab, group, "a");
      await vi.waitFor(() => expect(reload).toHaveBeenCalled(), 60_000);
      const left = new Map(local);
      browser.closeTabs();
      browser.refusesToOpen = false;
      await noteWin(browser.openTab(), group, "b");
      local = left;
      expect(await gamesInNewTab()).toBe(2);
    });
  });
});

describe("two tabs", () => {
  test("lose none of each other's saves, even when neither hears of the other", async () => {
    const browser = new Browser();
    browser.tellsOtherTabs = false;
    const [left, right] = [browser.openTab(), browser.openTab()];
    const group = await newGroup(left, "Lima");
    const wins = [...Array(10).keys()].flatMap((number) => [
      noteWin(left, group, `left-${number}`),
      noteWin(right, group, `right-${number}`),
    ]);
    await Promise.all(wins);
    expect((await groupOf(browser.openTab(), group)).games).toBe(20);
  });

  test("racing through one game see the same record, and count it once", async () => {
    const browser = new Browser();
    const [left, right] = [browser.openTab(), browser.openTab()];
    const group = await newGroup(left, "Lima");
    const seat = await sitWithBots(left, group);
    const [one, other] = await Promise.all([playToEnd(left, seat), playToEnd(right, seat)]);
    expect(one.record?.events).toHaveLength(25);
    expect(other.record).toEqual(one.record);
    expect((await groupOf(right, group)).games).toBe(1);
  });

  test("do not bring back a group that one of them deleted", async () => {
    const browser = new Browser();
    const [left, right] = [browser.openTab(), browser.openTab()];
    const group = await newGroup(left, "Lima");
    await call(right, `DELETE /api/groups/${group.id}`, group.secret);
    await expect(noteWin(left, group, "a")).rejects.toMatchObject({ code: "no_such_group" });
  });
});

test("following a room that does not exist is refused", async () => {
  const lost = playToEnd(new Browser().openTab(), { code: "BCDFGH", token: "x" });
  await expect(lost).rejects.toMatchObject({ status: 404, code: "no_such_room" });
});
