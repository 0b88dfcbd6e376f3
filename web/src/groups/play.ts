/** Starting a game alone with two bots. */

import { isBotName } from "../board/players";
import { t } from "../i18n";
import { settings } from "../settings";
import {
  type Glance,
  type Group,
  glanceAt,
  heldRoom,
  isRefusal,
  type Mode,
  openRoom,
  type RoomSpec,
  type Seat,
} from "../transport";
import { createGroup, getGroup } from "./calls";
import { type KnownGroup, knownGroups, rememberGroup } from "./device";
import { standingIn } from "./standing";

const roomsKept = 8;

/** Whether `error` says that this server has no group for the secret, as after a change of `--data`. */
export const isLostGroup = (error: unknown) => isRefusal(error, "no_such_group", "bad_secret");

export interface OpenedGroup {
  known: KnownGroup;
  group: Group;
}

/** Whether other people play for it too. */
export function hasCompany({ known, group: { latest } }: OpenedGroup): boolean {
  const people = latest?.names.filter((name) => !isBotName(name)) ?? [];
  return known.shared === true || people.length > 1;
}

async function firstGroup(fits: (opened: OpenedGroup) => boolean, newName: string) {
  for (const known of knownGroups.get()) {
    try {
      const opened = { known, group: await getGroup(known) };
      if (fits(opened)) return opened;
    } catch (error) {
      if (!isLostGroup(error)) throw error;
    }
  }
  const known = await createGroup(newName);
  return { known, group: await getGroup(known) };
}

/** The group that this device used last, or a new one if it has none here. */
export const defaultGroup = () => firstGroup(() => true, t("groups:defaultName"));

/** The same, of those that nobody else plays for. */
export const soloGroup = () => firstGroup((opened) => !hasCompany(opened), t("home:soloGroup"));

/** The same, of those that play the campaign that the service was started with. */
export const usualGroup = () =>
  firstGroup(({ group }) => !group.plays_own, t("groups:defaultName"));

interface Wanted {
  mode: Mode;
  number: number;
  /** Counts only while the group has no first player. */
  first?: Seat | "lots";
}

/** The code of a game that was left halfway, and is still the one that the group would deal. */
async function unfinishedRoom(known: KnownGroup, fits: (room: Glance) => boolean) {
  for (const code of known.rooms) {
    const room = await glanceAt(heldRoom(code));
    if (room?.phase === "playing" && !room.outdated && fits(room)) return code;
  }
  return undefined;
}

/** Takes up a game that `fits` if one was left halfway, or else deals it. Gives the room's code. */
export async function resumeOrOpen(
  known: KnownGroup,
  fits: (room: Glance) => boolean,
  spec: RoomSpec,
) {
  const code = (await unfinishedRoom(known, fits)) ?? (await openRoom(spec, [t("groups:you")]));
  const rooms = [code, ...known.rooms.filter((other) => other !== code)].slice(0, roomsKept);
  rememberGroup({ ...known, rooms });
  return code;
}

export function playWithBots(known: KnownGroup, { mode, number, first = "lots" }: Wanted) {
  const { bots } = settings.get();
  return resumeOrOpen(known, (room) => room.mode === mode && room.number === number, {
    seats: ["human", bots, bots],
    group: { id: known.id, secret: known.secret },
    mode,
    first,
    scenario: number,
  });
}

/**
 * Starts or goes on with a group's campaign, asking nothing. Gives the path of the room, or for a
 * scenario with house rules, of the screen that leads to its scorepad.
 */
export async function pathOnwards({ known, group }: OpenedGroup): Promise<string> {
  const mode = standingIn(group).way.continues ? group.mode : "sequence";
  const number = standingIn(group, mode).number ?? 1;
  const forTheTable = group.campaign.scenarios[number - 1]?.house_rules;
  if (forTheTable) return `/group/${group.id}/play?mode=${mode}`;
  return `/room/${await playWithBots(known, { mode, number })}`;
}
