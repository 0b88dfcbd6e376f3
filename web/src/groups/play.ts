/** Starting a game alone with two bots. */

import { t } from "../i18n";
import { settings } from "../settings";
import { getRoom, heldRooms, isRefusal, openRoom, type Seat } from "../transport";
import { createGroup, getGroup } from "./calls";
import { type KnownGroup, knownGroups, rememberGroup } from "./device";
import { type Group, type Mode, standingIn } from "./types";

const roomsKept = 5;

/** Whether `error` says that this server has no group for the secret, as after a change of `--data`. */
export const isLostGroup = (error: unknown) => isRefusal(error, "no_such_group", "bad_secret");

/** The group that this device used last, or a new one if it has none here. */
export async function defaultGroup(): Promise<{ known: KnownGroup; group: Group }> {
  for (const known of knownGroups.get()) {
    try {
      return { known, group: await getGroup(known) };
    } catch (error) {
      if (!isLostGroup(error)) throw error;
    }
  }
  const known = await createGroup(t("groups:defaultName"));
  return { known, group: await getGroup(known) };
}

interface Wanted {
  mode: Mode;
  number: number;
  /** Counts only while the group has no first player. */
  first?: Seat | "lots";
}

/** The code of a game of this scenario and mode that was left halfway. */
async function unfinishedRoom(known: KnownGroup, group: Group, { mode, number }: Wanted) {
  const name = group.campaign.scenarios[number - 1]?.name.en;
  for (const code of known.rooms) {
    if (!heldRooms.get().some((room) => room.code === code)) continue;
    try {
      const state = await getRoom(code);
      const same = state.group?.mode === mode && state.number === number;
      if (state.phase === "playing" && same && state.briefing.name.en === name) return code;
    } catch (error) {
      if (!isRefusal(error, "no_such_room")) throw error;
    }
  }
  return undefined;
}

/** Takes up the game if it was left halfway, or else deals it. Gives the code for "/room/CODE". */
export async function playWithBots(known: KnownGroup, group: Group, wanted: Wanted) {
  const { mode, number, first = "lots" } = wanted;
  const { bots } = settings.get();
  const code =
    (await unfinishedRoom(known, group, wanted)) ??
    (await openRoom(
      {
        seats: ["human", bots, bots],
        group: { id: known.id, secret: known.secret },
        mode,
        first,
        scenario: number,
      },
      [t("groups:you")],
    ));
  const rooms = [code, ...known.rooms.filter((other) => other !== code)].slice(0, roomsKept);
  rememberGroup({ ...known, rooms });
  return code;
}

/** Starts or goes on with this device's campaign, asking nothing. Gives the room's code. */
export async function playNow(): Promise<string> {
  const { known, group } = await defaultGroup();
  const mode = standingIn(group).way.continues ? group.mode : "sequence";
  return playWithBots(known, group, { mode, number: standingIn(group, mode).number ?? 1 });
}
