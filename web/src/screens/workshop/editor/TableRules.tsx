import { t } from "../../../i18n";
import { Card, Checkbox, Choice } from "../../../ui";
import { More, numberOptions, Problem, Toggles } from "../controls";
import { faultAt } from "../faults";
import { changed, ROUNDS, type TableRules as Rules, TRAITS } from "../scenario";
import { colourOptions, placeOptions, type SectionProps } from "./sections";

interface RuleProps {
  table: Rules;
  set: (part: Partial<Rules>) => void;
  problemAt: (key: keyof Rules) => string | undefined;
}

/** A rule that holds in every round, or in some. */
function ByRound({ rule, table, set }: RuleProps & { rule: "signals" | "inverted" }) {
  const value = table[rule];
  return (
    <div>
      <Checkbox
        label={t(`editor:table.${rule}`)}
        checked={Boolean(value)}
        onChange={(on) => set({ [rule]: on || undefined })}
      />
      {value && (
        <Toggles<number>
          label={t(`editor:table.rounds.${rule}`)}
          options={numberOptions(ROUNDS)}
          values={value === true ? ROUNDS : value}
          onChange={(rounds) => set({ [rule]: rounds.length === ROUNDS.length || rounds })}
        />
      )}
    </div>
  );
}

function Traits({ table, set, problemAt }: RuleProps) {
  const given = TRAITS.some((trait) => table[trait]);
  return (
    <More summary={t("editor:table.traits")} startOpen={given || table.rotate}>
      {TRAITS.map((trait) => (
        <Toggles
          key={trait}
          label={t(`editor:table.${trait}`)}
          hint={t(`editor:table.hints.${trait}`)}
          options={placeOptions()}
          values={table[trait]}
          onChange={(places) => set({ [trait]: places })}
        />
      ))}
      <Checkbox
        label={t("editor:table.rotate")}
        checked={table.rotate ?? false}
        onChange={(on) => set({ rotate: on || undefined })}
      />
      <Problem text={problemAt("rotate")} />
    </More>
  );
}

function Colours({ table, set, problemAt }: RuleProps) {
  return (
    <More
      summary={t("editor:table.leads")}
      startOpen={Boolean(table.no_lead ?? table.trump_colour)}
    >
      <Toggles
        label={t("editor:table.no_lead")}
        hint={t("editor:table.hints.no_lead")}
        options={colourOptions()}
        values={table.no_lead}
        error={problemAt("no_lead")}
        onChange={(no_lead) => set({ no_lead })}
      />
      <Choice<NonNullable<Rules["trump_colour"]> | "">
        label={t("editor:table.trump_colour")}
        hint={t("editor:table.hints.trump_colour")}
        options={[{ value: "", label: t("editor:table.none") }, ...colourOptions()]}
        value={table.trump_colour ?? ""}
        onChange={(colour) => set({ trump_colour: colour || undefined })}
      />
    </More>
  );
}

function Sharing({ table, set }: RuleProps) {
  return (
    <More summary={t("editor:table.sharing")} startOpen={Boolean(table.pass ?? table.tells)}>
      <Choice<NonNullable<Rules["pass"]> | "">
        label={t("editor:table.pass")}
        hint={t("editor:table.hints.pass")}
        options={[
          { value: "", label: t("editor:table.noPass") },
          { value: "left", label: t("editor:table.left") },
          { value: "right", label: t("editor:table.right") },
        ]}
        value={table.pass ?? ""}
        onChange={(pass) => set({ pass: pass || undefined })}
      />
      <Choice<number>
        label={t("editor:table.tells")}
        hint={t("editor:table.hints.tells")}
        options={numberOptions([0, 1, 2, 3])}
        value={table.tells ?? 0}
        onChange={(tells) => set({ tells: tells || undefined })}
      />
    </More>
  );
}

export function TableRules({ design: { table = {} }, change, fault }: SectionProps) {
  const rules: RuleProps = {
    table,
    set: (part) => change({ table: changed(table, part) }),
    problemAt: (key) => faultAt(fault, `/table/${key}`),
  };
  return (
    <Card title={t("editor:table.title")}>
      <ByRound rule="signals" {...rules} />
      <ByRound rule="inverted" {...rules} />
      <div>
        <Traits {...rules} />
        <Colours {...rules} />
        <Sharing {...rules} />
      </div>
    </Card>
  );
}
