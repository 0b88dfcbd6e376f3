import { Monkey } from "../../../art";
import { language, languageName, t } from "../../../i18n";
import { Card, Checkbox, Choice, ErrorNotice, Field, useAction } from "../../../ui";
import { estimateOdds } from "../calls";
import { More, NumberFields, numberOptions, Problem, Toggles } from "../controls";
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

export function Bananas({ design: { bananas = {}, house_rules }, change }: SectionProps) {
  const used = (bananas.uses?.length ?? 0) > 0;
  return (
    <Card title={t("editor:bananas.title")}>
      <Toggles
        label={t("editor:bananas.uses")}
        options={USES.map((value) => ({ value, label: t(`editor:bananas.${value}`) }))}
        values={bananas.uses}
        onChange={(uses) => change({ bananas: uses.length > 0 ? { ...bananas, uses } : undefined })}
      />
      {(used || house_rules) && (
        <Choice<number>
          label={t("editor:bananas.limit")}
          hint={used ? undefined : t("editor:bananas.byHouseRule")}
          options={numberOptions(POOLS)}
          value={bananas.limit ?? (used ? 3 : 0)}
          onChange={(limit) =>
            change({ bananas: used || limit ? { ...bananas, limit } : undefined })
          }
        />
      )}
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
      <Problem text={problem} />
    </Card>
  );
}
