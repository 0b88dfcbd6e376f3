import { useEffect } from "preact/hooks";
import { knownGroups } from "../../../groups";
import type { Briefing, GaugeState } from "../../../transport";
import { useLoad } from "../../../ui";
import type { Checked } from "../calls";
import { withOdds } from "../scenario";
import { countedOdds } from "../sources";
import { useMeasuring } from "./useMeasuring";
import { noteVersion, rulesKey, rulesOf, useVersions } from "./versions";

const linesOf = ({ goals, tasks, rules }: Briefing) =>
  [...goals, ...tasks, ...rules].map((line) => line.text);

/** Measures a draft as it was last checked, and keeps each version that has both its figures. */
export function useGauge(draft: string, checked: Checked | undefined) {
  // As in a trial game, the odds are those of the group that played here last.
  const { value: tallies } = useLoad(() => countedOdds(knownGroups.get().slice(0, 1)), []);
  const rules = checked && !checked.scenario.house_rules ? rulesOf(checked.scenario) : undefined;
  const tally = rules?.odds ? undefined : tallies?.[0];
  const counted = tally ? JSON.stringify(tally.rolls) : "";
  // With no names in it, typing one does not begin the work again.
  const task = rules?.task?.map(({ goal }) => ({ goal }));
  const scenario = rules && tallies && withOdds({ ...rules, task, name: "-" }, tally?.rolls);
  const { state, error } = useMeasuring<GaugeState>("/api/gauges", scenario && { scenario });

  const [newcomers, good] = state?.win_rates ?? [];
  useEffect(() => {
    if (!checked || !rules || !newcomers || !good) return;
    noteVersion({ draft, rules, lines: linesOf(checked.briefing), counted, newcomers, good });
  }, [newcomers?.games, good?.games, JSON.stringify(rules)]);

  const versions = useVersions(draft);
  const present = rules && versions.find((known) => rulesKey(known.rules) === rulesKey(rules));
  const figures = present?.counted === counted ? present : { newcomers, good };
  return {
    newcomers: figures.newcomers,
    good: figures.good,
    running: Boolean(rules) && !error && state?.state !== "complete",
    error,
    /** The group whose counted odds are used. */
    tally,
    ownOdds: Boolean(rules?.odds),
    versions,
    present,
  };
}

export type Gauged = ReturnType<typeof useGauge>;
