/** What a report is asked. The choices live in the address, so that Back and a reload keep them. */

import { t } from "../../../i18n";
import { Button, Choice } from "../../../ui";
import type { DesignStudy } from "../calls";
import { More, Select } from "../controls";
import { drafts, sameDesign } from "../drafts";
import { whole } from "../figures";
import { type Design, POOLS, withOdds } from "../scenario";
import {
  type CountedOdds,
  campaignSources,
  countedOdds,
  draftSources,
  loadDesign,
  type Source,
} from "../sources";

/** Leaves the number to the report, which plays fewer games of a slow scenario. */
const usualGames = 0;
const gameCounts = [usualGames, 200, 1000, 5000];
/** The key for comparing a scenario under counted odds with itself under the assumed ones. */
const assumed = "assumed";

export interface Subject {
  design: Design;
  others: (Source & { group?: string })[];
  tallies: CountedOdds[];
}

export async function loadSubject(source: string): Promise<Subject> {
  const [design, campaign, tallies] = await Promise.all([
    loadDesign(source),
    campaignSources(),
    countedOdds(),
  ]);
  const origin = drafts.get().find(({ id }) => id === source)?.origin ?? design;
  const others = [
    ...(sameDesign(origin, design)
      ? []
      : [{ key: "origin", label: t("report:options.origin"), design: origin }]),
    ...draftSources().map((other) => ({ ...other, group: t("workshop:drafts.title") })),
    ...campaign.map((other) => ({ ...other, group: t("workshop:ourCampaign") })),
  ];
  const comparable = others.filter((other) => other.key !== source && !other.design.house_rules);
  return { design, others: comparable, tallies };
}

export function readOptions(query: URLSearchParams, lastGroup = "") {
  const oneOf = (key: string, values: readonly number[], usual: number) =>
    values.find((value) => `${value}` === query.get(key)) ?? usual;
  return {
    against: query.get("against") ?? "",
    /** The group whose tally gives the odds. */
    group: query.get("group") ?? lastGroup,
    games: oneOf("games", gameCounts, usualGames),
    bananas: oneOf("bananas", POOLS, 3),
    seed: Number(query.get("seed")?.match(/^\d{1,9}$/)?.[0] ?? 1),
  };
}
type Options = ReturnType<typeof readOptions>;

const tallyOf = (subject: Subject, options: Options) =>
  subject.tallies.find(({ group }) => group.id === options.group);

/** The scenario in hand is the second version, so that a difference is what it changes. */
export function studyOf(subject: Subject, options: Options): DesignStudy {
  const { games, bananas, seed, against } = options;
  const rolls = tallyOf(subject, options)?.rolls;
  const own = withOdds(subject.design, rolls);
  const chosen = subject.others.find(({ key }) => key === against);
  const other =
    against === assumed && rolls ? subject.design : chosen && withOdds(chosen.design, rolls);
  return {
    ...(other ? { scenario: other, against: own } : { scenario: own }),
    ...(games === usualGames ? {} : { games }),
    bananas,
    seed,
  };
}

interface OptionsFormProps {
  subject: Subject;
  options: Options;
  onChoose: (key: keyof Options, value: string | number) => void;
}

export function OptionsForm({ subject, options, onChoose }: OptionsFormProps) {
  const tally = subject.design.odds ? undefined : tallyOf(subject, options);
  const others = [
    { value: "", label: t("report:options.nothing") },
    ...(tally ? [{ value: assumed, label: t("report:options.sameAssumed") }] : []),
    ...subject.others.map(({ key, label, group }) => ({ value: key, label, group })),
  ];
  return (
    <>
      <div class="grid">
        <Select
          label={t("report:options.against")}
          options={others}
          value={others.find(({ value }) => value === options.against)?.value ?? ""}
          onChange={(key) => onChoose("against", key)}
        />
        {subject.tallies.length > 0 && !subject.design.odds && (
          <Select
            label={t("editor:odds.title")}
            options={[
              { value: "", label: t("report:options.assumed") },
              ...subject.tallies.map(({ group: { id, name } }) => ({
                value: id,
                label: t("report:options.counted", { name }),
              })),
            ]}
            value={tally?.group.id ?? ""}
            onChange={(id) => onChoose("group", id)}
          />
        )}
      </div>
      <More summary={t("report:options.more")}>
        <div class="grid">
          <Choice
            label={t("report:options.games")}
            options={gameCounts.map((value) => ({
              value,
              label: value === usualGames ? t("report:options.usualGames") : whole(value),
            }))}
            value={options.games}
            onChange={(games) => onChoose("games", games)}
          />
          <Choice<number>
            label={t("report:options.bananas")}
            options={POOLS.map((value) => ({ value, label: `${value}` }))}
            value={options.bananas}
            onChange={(bananas) => onChoose("bananas", bananas)}
          />
        </div>
        <div class="row">
          <Button icon="dice" onClick={() => onChoose("seed", options.seed + 1)}>
            {t("report:options.reseed")}
          </Button>
        </div>
      </More>
    </>
  );
}
