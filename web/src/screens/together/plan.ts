import { useState } from "preact/hooks";
import { challengeRoom } from "../../challenges/calls";
import {
  createGroup,
  getGroup,
  hasHouseRules,
  knownGroup,
  knownGroups,
  rememberGroup,
} from "../../groups";
import { t } from "../../i18n";
import {
  type ChallengeChoice,
  getScenarios,
  getServer,
  type Mode,
  type RoomSpec,
  SEATS,
  type Seat,
} from "../../transport";
import { useLoad } from "../../ui";

/** What a table is about to play. */
export interface Wishes {
  /** Whether a group keeps the progress. */
  kept: boolean;
  /** A group of this device, or "" for a new one. */
  groupId: string;
  newName: string;
  mode: Mode;
  scenario: number;
  first: Seat | "lots";
}

/** Other screens link here with `?scenario=N`, or with `?group=ID&mode=M`. */
function wishesFrom(query: URLSearchParams): Wishes {
  return {
    kept: query.has("group") || !query.has("scenario"),
    groupId:
      (
        knownGroup(query.get("group")) ??
        knownGroups.get().find(({ shared }) => shared) ??
        knownGroups.get()[0]
      )?.id ?? "",
    newName: t("groups:defaultName"),
    mode: query.get("mode") ?? "sequence",
    scenario: Number(query.get("scenario")) || 1,
    first: SEATS.find((seat) => String(seat) === query.get("first")) ?? "lots",
  };
}

/** Or with `?group=ID&kind=K`, for a challenge that the group has already been shown. */
function challengeFrom(query: URLSearchParams): ChallengeChoice | undefined {
  const kind = query.get("kind");
  if (!knownGroup(query.get("group"))) return undefined;
  if (kind === "daily") return { kind, date: query.get("date") ?? "" };
  return kind === "tower" || kind === "mission" ? { kind } : undefined;
}

export function usePlan(query: URLSearchParams) {
  const [wishes, setWishes] = useState(() => wishesFrom(query));
  const wish = (change: Partial<Wishes>) => setWishes((old) => ({ ...old, ...change }));

  const challenge = challengeFrom(query);
  const known = wishes.kept ? knownGroup(wishes.groupId) : undefined;
  const loaded = useLoad(async () => known && getGroup(known), [known?.id]);
  const group = known && loaded.value?.id === known.id ? loaded.value : undefined;
  const ours = useLoad(getScenarios, []);
  const scenarios = group?.campaign.scenarios ?? ours.value ?? [];
  const listed =
    scenarios.length === 0 || scenarios.some(({ number }) => number === wishes.scenario);
  const scenario = listed ? wishes.scenario : 1;
  const ways = useLoad(getServer, []).value?.ways;
  const way = ways?.find(({ mode }) => mode === wishes.mode) ?? ways?.[0];
  const mode = way?.mode ?? wishes.mode;
  const standing = group?.modes[mode] ?? null;
  const picksScenario = !wishes.kept || way?.picks_scenario;
  const coming = scenarios[(picksScenario ? scenario : (standing?.number ?? 1)) - 1];
  const houseRules =
    coming && ("briefing" in coming ? hasHouseRules(coming.briefing) : coming.house_rules);

  /** The room to open, less its seats. A new group is made here, and only once. */
  async function commit(): Promise<Omit<RoomSpec, "seats">> {
    const spec = { first: wishes.first, scenario };
    if (!wishes.kept) return spec;
    const chosen = known ?? (await createGroup(wishes.newName.trim()));
    const { id, secret } = rememberGroup({ ...chosen, shared: true });
    if (challenge) return challengeRoom(chosen, challenge);
    wish({ groupId: id });
    return { ...spec, group: { id, secret }, mode };
  }

  return {
    ...wishes,
    challenge,
    groupName: known?.name,
    scenario,
    wish,
    commit,
    scenarios,
    mode,
    ways: ways ?? [],
    picksScenario,
    /** The number of the coming scenario, if no room can play it. */
    forTheTable: houseRules && !challenge ? coming.number : undefined,
    standing,
    /** A group that has played knows who starts: the winner of its last trick. */
    asksFirst: (standing?.first ?? null) === null,
    error: loaded.error ?? ours.error,
  };
}

export type Plan = ReturnType<typeof usePlan>;
