import { useState } from "preact/hooks";
import type { ScreenProps } from "../../app";
import { Monkey } from "../../art";
import { changeGroup, defaultGroup, knownGroup, knownGroups } from "../../groups";
import { percent, t } from "../../i18n";
import type { OddsEstimate, Rolls } from "../../transport";
import { Button, Card, Notice, Page, useAction, useLoad } from "../../ui";
import { estimateOdds } from "./calls";
import { Bars } from "./charts";
import { GroupSelect, More, NumberFields } from "./controls";
import { DraftError, faultAt, faultOf } from "./faults";
import { points, rateText, whole } from "./figures";
import { POSES } from "./scenario";
import { countedOdds } from "./sources";
import { useLatest } from "./useLatest";
import { noRolls, sameRolls, totalRolls, useTally } from "./useTally";

function Estimate({ estimate }: { estimate: OddsEstimate }) {
  const { rolls, margin, good_margin, rolls_to_go, poses } = estimate;
  const rows = POSES.map((pose) => {
    const { chance, ci95, assumed } = poses[pose];
    const row = { label: t(`workshop:pose.${pose}`), figure: "…", mark: assumed };
    if (rolls === 0) return row;
    return { ...row, value: chance, interval: ci95, figure: rateText(chance, ci95) };
  });
  const assumed = Object.fromEntries(POSES.map((p, i) => [`pose${i}`, percent(poses[p].assumed)]));
  const figures = {
    count: rolls,
    rolls: whole(rolls),
    margin: points(margin),
    good: Math.round(100 * good_margin),
    more: whole(rolls_to_go),
  };
  return (
    <>
      <Bars rows={rows} />
      <p class="muted">{t("tally:legend", assumed)}</p>
      {rolls > 0 && (
        <p>
          {t("tally:margin", figures)} {t(rolls_to_go > 0 ? "tally:more" : "tally:enough", figures)}
        </p>
      )}
      {estimate.differs_from_assumed && <p>{t("tally:differs")}</p>}
    </>
  );
}

interface UseProps {
  groupId: string | null;
  counts: Rolls;
  onResume: (counts: Rolls) => void;
}

function UseForGroup({ groupId, counts, onResume }: UseProps) {
  const [id, setId] = useState((knownGroup(groupId) ?? knownGroups.get()[0])?.id);
  const group = knownGroup(id);
  const saved = useLoad(async () => (await countedOdds(group ? [group] : []))[0], [id]);
  const save = useAction(async (rolls: Rolls | null) => {
    const key = (knownGroups.get().length > 1 && group) || (await defaultGroup()).known;
    await changeGroup(key, { rolls });
    setId(key.id);
    saved.reload();
  });
  const inUse = saved.value;
  const current = inUse && sameRolls(inUse.rolls, counts);
  const total = totalRolls(inUse?.rolls ?? noRolls);
  return (
    <Card title={t("tally:use.title")}>
      <p>{t("tally:use.text")}</p>
      <GroupSelect value={id} onChange={setId} />
      {inUse && (
        <Notice kind="success">
          {t("tally:use.inUse", { name: inUse.group.name, count: total, rolls: whole(total) })}
        </Notice>
      )}
      {totalRolls(counts) > 0 && POSES.some((pose) => counts[pose] === 0) && (
        <Notice kind="warning">{t("tally:use.neverSeen")}</Notice>
      )}
      <div class="row">
        <Button
          variant="primary"
          icon="check"
          busy={save.busy}
          disabled={totalRolls(counts) === 0}
          onClick={() => save.run(counts)}
        >
          {t("tally:use.save")}
        </Button>
        {inUse && !current && (
          <Button onClick={() => onResume(inUse.rolls)}>{t("tally:use.resume")}</Button>
        )}
        {inUse && <Button onClick={() => save.run(null)}>{t("tally:use.forget")}</Button>}
      </div>
      <DraftError besideForm error={save.error} />
    </Card>
  );
}

export default function Tally({ query }: ScreenProps) {
  const { counts, setCounts, undo, canUndo } = useTally();
  const estimate = useLatest(counts, estimateOdds);
  return (
    <Page title={t("tally:title")} back="#/workshop">
      <Card>
        <p>{t("tally:intro")}</p>
        <div class="tally-pad">
          {POSES.map((pose, index) => (
            <Button key={pose} onClick={() => setCounts({ ...counts, [pose]: counts[pose] + 1 })}>
              <Monkey monkey={`b${index + 1}`} />
              <span>{t(`workshop:pose.${pose}`)}</span>
              <span class="tally-count">{whole(counts[pose])}</span>
            </Button>
          ))}
        </div>
        <div class="row">
          <Button icon="undo" disabled={!canUndo} onClick={undo}>
            {t("editor:undo")}
          </Button>
          <Button
            icon="trash"
            disabled={totalRolls(counts) === 0}
            onClick={() => setCounts(noRolls)}
          >
            {t("tally:clear")}
          </Button>
        </div>
        <More summary={t("tally:type")}>
          <NumberFields
            wide
            fields={POSES.map((pose) => ({
              label: t(`workshop:pose.${pose}`),
              value: counts[pose],
              error: faultAt(faultOf(estimate.error), `/${pose}`),
              onChange: (count = 0) => setCounts({ ...counts, [pose]: count }),
            }))}
          />
        </More>
      </Card>
      <Card title={t("tally:estimate")}>
        <DraftError besideForm error={estimate.error} onRetry={estimate.reload} />
        {estimate.value && <Estimate estimate={estimate.value} />}
      </Card>
      <UseForGroup groupId={query.get("group")} counts={counts} onResume={setCounts} />
    </Page>
  );
}
