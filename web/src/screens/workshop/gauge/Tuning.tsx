/** "Make it easier", "harder" or "N%": a few small changes to a draft, each with its measured rate. */

import { useState } from "preact/hooks";
import { t, text } from "../../../i18n";
import type { TuningState } from "../../../transport";
import { Button, Choice, Dialog, ErrorNotice, Notice, toast } from "../../../ui";
import { NumberFields } from "../controls";
import { whole } from "../figures";
import { changed, type Design, withOdds } from "../scenario";
import { Meter, oddsText, TABLES } from "./Gauge";
import type { Gauged } from "./useGauge";
import { useMeasuring } from "./useMeasuring";
import { type Rules, rulesOf } from "./versions";

const AIMS = ["easier", "harder", "rate"] as const;
type Aim = (typeof AIMS)[number];
const bots = { newcomers: "beginner", good: "partner" };

interface TuningProps {
  design: Design;
  gauged: Gauged;
  onChange: (rules: Rules) => void;
}

function Search({ design, gauged, onChange, wish }: TuningProps & { wish: object }) {
  const scenario = withOdds(design, gauged.tally?.rolls);
  const { state, error } = useMeasuring<TuningState>("/api/tunings", { scenario, ...wish });
  const running = state?.state !== "complete";
  // A group's counted odds were only lent for the measuring.
  const use = (to: Design) => onChange(changed(rulesOf(to), { odds: design.odds }));
  return (
    <>
      <ErrorNotice error={error} />
      <Meter label={t("gauge:tune.asItIs")} rate={state?.as_it_is} />
      <div class="row tuning-status">
        <strong role="status">{t(running ? "gauge:tune.running" : "gauge:tune.done")}</strong>
        {running && <progress aria-label={t("report:progress")} value={state?.progress ?? 0} />}
      </div>
      {state?.caveat && <Notice>{text(state.caveat)}</Notice>}
      <ul class="tweaks plain-list">
        {state?.changes.map((change) => (
          <li key={change.text.en}>
            <p>{text(change.text)}</p>
            <Meter label={t("gauge:tune.then")} rate={change} />
            <Button icon="check" onClick={() => use(change.scenario as Design)}>
              {t("gauge:tune.use")}
            </Button>
          </li>
        ))}
      </ul>
      {state?.as_it_is && (
        <p class="muted">
          {t("gauge:tune.method", { games: whole(state.as_it_is.games), odds: oddsText(gauged) })}
        </p>
      )}
    </>
  );
}

function TuningDialog({ aim, onClose, ...props }: TuningProps & { aim: Aim; onClose: () => void }) {
  const [table, setTable] = useState<(typeof TABLES)[number]>("good");
  const [rate, setRate] = useState<number | undefined>(50);
  const sound = rate !== undefined && Number.isInteger(rate) && rate >= 1 && rate <= 99;
  function use(rules: Rules) {
    onClose();
    props.onChange(rules);
    toast(t("gauge:tune.used"));
  }
  return (
    <Dialog title={t(`gauge:tune.${aim}`)} onClose={onClose}>
      <Choice
        label={t("gauge:tune.table")}
        options={TABLES.map((value) => ({ value, label: t(`gauge:table.${value}`) }))}
        value={table}
        onChange={setTable}
      />
      {aim === "rate" && (
        <NumberFields
          fields={[
            {
              label: t("gauge:tune.percent"),
              value: rate,
              error: sound ? undefined : t("editor:faults.range", { least: 1, most: 99 }),
              onChange: setRate,
            },
          ]}
        />
      )}
      {sound && (
        <Search
          {...props}
          onChange={use}
          wish={{ aim: aim === "rate" ? rate : aim, table: bots[table] }}
        />
      )}
    </Dialog>
  );
}

export function Tuning({ disabled, ...props }: TuningProps & { disabled: boolean }) {
  const [aim, setAim] = useState<Aim>();
  return (
    <div class="row">
      {AIMS.map((each) => (
        <Button key={each} disabled={disabled} onClick={() => setAim(each)}>
          {t(`gauge:tune.${each}`)}
        </Button>
      ))}
      {aim && <TuningDialog {...props} aim={aim} onClose={() => setAim(undefined)} />}
    </div>
  );
}
