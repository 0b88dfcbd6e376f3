import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BriefingView } from "../../board";
import { dueMission, type MissionChange } from "../../challenges/calls";
import type { KnownGroup } from "../../groups";
import { percent, t, text } from "../../i18n";
import type { MissionRun } from "../../transport";
import { Card, ErrorNotice, Loading, Notice, useLoad } from "../../ui";
import { PlayButtons } from "./PlayButtons";

/** The mission that is due. `change` is sent once, however often the mission is asked for again. */
export function useMission(known: KnownGroup, kind: "tower" | "mission") {
  const [order, setOrder] = useState<{ change?: MissionChange }>({});
  const { value, error, reload } = useLoad(async () => {
    const run = await dueMission(known, kind, order.change);
    order.change = undefined;
    return { run, order };
  }, [order]);
  return {
    known,
    kind,
    /** As it was, while it is being replaced. */
    run: value?.run,
    stale: value?.order !== order,
    change: (change: MissionChange) => setOrder({ change }),
    error,
    reload,
  };
}

function oddsText({ percent: won, bananas, measured_with }: MissionRun): string {
  const chance = percent(won / 100);
  return bananas === measured_with
    ? t("challenges:odds", { chance })
    : t("challenges:oddsWith", { chance, count: measured_with });
}

interface MissionCardProps {
  mission: ReturnType<typeof useMission>;
  play: string;
  children?: ComponentChildren;
}

export function MissionCard({ mission, play, children }: MissionCardProps) {
  const { known, kind, run, stale, error, reload } = mission;
  if (error) return <ErrorNotice error={error} onRetry={reload} />;
  if (!run || stale) return <Loading label={t("challenges:inventing")} />;
  return (
    <Card title={text(run.briefing.name)}>
      {run.caveat && <Notice>{text(run.caveat)}</Notice>}
      <BriefingView briefing={run.briefing} />
      <PlayButtons known={known} challenge={{ kind }} label={play} />
      {children}
      <p class="muted">{oddsText(run)}</p>
    </Card>
  );
}
