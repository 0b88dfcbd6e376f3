import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button, Choice, Page } from "../../ui";
import { type ChallengeProps, forGroup } from "./forGroup";
import { MissionCard, useMission } from "./MissionCard";

/** How often three `partner`s win, in percent. */
const DIFFICULTIES = { easy: 90, medium: 75, hard: 55, fierce: 35, legend: 15 };

function Mission({ known, groupChoice }: ChallengeProps) {
  const mission = useMission(known, "mission");
  const [picked, setPicked] = useState<number | null>(null);
  return (
    <Page class="challenge" title={t("challenges:mission.title")} back="#/challenges">
      {groupChoice}
      <Choice
        label={t("challenges:mission.difficulty")}
        options={Object.entries(DIFFICULTIES).map(([name, value]) => ({
          value,
          label: t(`challenges:mission.level.${name}`),
        }))}
        value={picked ?? mission.run?.asked ?? null}
        onChange={(percent) => {
          setPicked(percent);
          mission.change({ percent });
        }}
      />
      <MissionCard mission={mission} play={t("challenges:mission.play")}>
        <Button icon="dice" onClick={() => mission.change({ another: true })}>
          {t("challenges:mission.another")}
        </Button>
      </MissionCard>
    </Page>
  );
}

export default forGroup("challenges:mission.title", Mission);
