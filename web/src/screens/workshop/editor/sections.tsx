import { Monkey } from "../../../art";
import { language, languageName, t } from "../../../i18n";
import { Card, Checkbox, Choice, ErrorNotice, Field, useAction } from "../../../ui";
import { estimateOdds } from "../calls";
import { More, NumberFields, Toggles } from "../controls";
import { type Fault, faultAt } from "../faults";
import {
  COLOURS,
  changed,
  type Design,
  languagesOf,
  PLACES,
  POOLS,
  POSES,
  reworded,
  TRAITS,
  USES,
  wording,
} from "../scenario";
import { noRolls } from "../useTally";

export interface SectionProps {
  design: Design;
  change: (part: Partial<Design>) => void;
  /** What the reader refused, if anything. */
  fault: Fault | undefined;
}

export const placeOptions = () =>
  PLACES.map((value) => ({ value, label: t(`workshop:place.${value}`) }));

export const colourOptions = () =>
  COLOURS.map((value) => ({
    value,
    label: t(`editor:colour.${value}`),
    art: <Monkey monkey={`${value[0]}2`} />,
  }));

export function Naming({ design, change, fault }: SectionProps) {
  const own = language.get();
  const named = (lang: typeof own) => ({ language: languageName(lang, own) });
  // One string for every language is shown under the page's own.
  const problem = (part: string, lang: typeof own) =>
    faultAt(fault, `/${part}/${lang}`) ?? (lang === own ? faultAt(fault, `/${part}`) : undefined);
  const fields = (lang: typeof own) => (
    <>
      <Field label={t("editor:name", named(lang))} error={problem("name", lang)}>
        {(control) => (
          <input
            {...control}
            lang={lang}
            value={wording(design.name, lang, own)}
            onInput={(e) =>
              change({ name: reworded(design.name, lang, own, e.currentTarget.value) })
            }
          />
        )}
      </Field>
      <Field label={t("editor:story", named(lang))} error={problem("story", lang)}>
        {(control) => (
          <textarea
            {...control}
            lang={lang}
            rows={3}
            value={wording(design.story, lang, own)}
            onInput={(e) =>
              change({
                story: reworded(design.story, lang, own, e.currentTarget.value) || undefined,
              })
            }
          />
        )}
      </Field>
    </>
  );
  return (
    <Card title={t("editor:naming")}>
      {fields(own)}
      {languagesOf(design.name, design.story)
        .filter((lang) => lang !== own)
        .map((lang) => (
          <More
            key={lang}
            summary={t("editor:translation", named(lang))}
            startOpen={Boolean(wording(design.name, lang, own) || wording(design.story, lang, own))}
          >
            {fields(lang)}
          </More>
        ))}
    </Card>
  );
}

export function Bananas({ design: { bananas = {} }, change }: SectionProps) {
  return (
    <Card title={t("editor:bananas.title")}>
      <Toggles
        label={t("editor:bananas.uses")}
        options={USES.map((value) => ({ value, label: t(`editor:bananas.${value}`) }))}
        values={bananas.uses}
        onChange={(uses) => change({ bananas: changed(bananas, { uses }) })}
      />
      {(bananas.uses?.length ?? 0) > 0 && (
        <Choice<number>
          label={t("editor:bananas.limit")}
          options={POOLS.map((value) => ({ value, label: `${value}` }))}
          value={bananas.limit ?? 3}
          onChange={(limit) => change({ bananas: { ...bananas, limit } })}
        />
      )}
    </Card>
  );
}

export function TableRules({ design: { table = {} }, change, fault }: SectionProps) {
  const problem = faultAt(fault, "/table/no_lead");
  return (
    <Card title={t("editor:table.title")}>
      <div>
        {(["signals", "inverted"] as const).map((rule) => (
          <Checkbox
            key={rule}
            label={t(`editor:table.${rule}`)}
            checked={table[rule] ?? false}
            onChange={(on) => change({ table: changed(table, { [rule]: on || undefined }) })}
          />
        ))}
      </div>
      <More summary={t("editor:table.traits")} startOpen={TRAITS.some((trait) => table[trait])}>
        {TRAITS.map((trait) => (
          <Toggles
            key={trait}
            label={t(`editor:table.${trait}`)}
            hint={t(`editor:table.hints.${trait}`)}
            options={placeOptions()}
            values={table[trait]}
            onChange={(places) => change({ table: changed(table, { [trait]: places }) })}
          />
        ))}
      </More>
      <More summary={t("editor:table.leads")} startOpen={Boolean(table.no_lead)}>
        <Toggles
          label={t("editor:table.no_lead")}
          hint={t("editor:table.hints.no_lead")}
          options={colourOptions()}
          values={table.no_lead}
          onChange={(no_lead) => change({ table: changed(table, { no_lead }) })}
        />
        {problem && <p class="field-error">{problem}</p>}
      </More>
    </Card>
  );
}

export function OwnOdds({ design: { odds }, change, fault }: SectionProps) {
  const problem = faultAt(fault, "/odds");
  const startFromAssumed = useAction(async () => {
    const { poses } = await estimateOdds(noRolls);
    const weights = POSES.map((pose) => [pose, Math.round(100 * poses[pose].assumed)]);
    change({ odds: Object.fromEntries(weights) });
  });
  return (
    <Card title={t("editor:odds.title")}>
      <Checkbox
        label={t("editor:odds.own")}
        checked={odds !== undefined || startFromAssumed.busy}
        onChange={(own) => (own ? startFromAssumed.run() : change({ odds: undefined }))}
      />
      <ErrorNotice error={startFromAssumed.error} />
      <p class="muted">{t(odds ? "editor:odds.weights" : "editor:odds.assumed")}</p>
      {odds && (
        <NumberFields
          fractions
          wide
          fields={POSES.map((pose) => ({
            label: t(`workshop:pose.${pose}`),
            value: odds[pose],
            error: faultAt(fault, `/odds/${pose}`),
            onChange: (weight) => change({ odds: changed(odds, { [pose]: weight }) }),
          }))}
        />
      )}
      {problem && <p class="field-error">{problem}</p>}
    </Card>
  );
}
