import { useState } from "preact/hooks";
import { BananaPool } from "../../groups";
import { t } from "../../i18n";
import { Button, Card, Dialog, Page } from "../../ui";
import { type ChallengeProps, forGroup } from "./forGroup";
import { MissionCard, useMission } from "./MissionCard";
import { Pagoda } from "./pictures";

function StartOver({ onConfirm }: { onConfirm: () => void }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button variant="quiet" icon="again" onClick={() => setAsking(true)}>
        {t("challenges:tower.startOver")}
      </Button>
      {asking && (
        <Dialog title={t("challenges:tower.startOver")} onClose={close}>
          <p>{t("challenges:tower.startOverText")}</p>
          <Button
            variant="primary"
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            {t("challenges:tower.goDown")}
          </Button>
          <Button onClick={close}>{t("challenges:tower.stay")}</Button>
        </Dialog>
      )}
    </>
  );
}

function Tower({ known, groupChoice }: ChallengeProps) {
  const mission = useMission(known, "tower");
  const { run } = mission;
  const floor = (run?.won ?? 0) + 1;
  return (
    <Page class="challenge" title={t("challenges:tower.title")} back="#/challenges">
      {groupChoice}
      {run && (
        <Card class="tower">
          <Pagoda floor={floor} />
          <div>
            <h2>{t("challenges:tower.floor", { floor })}</h2>
            <BananaPool count={run.bananas} />
            {run.best > 0 && <p class="muted">{t("challenges:tower.best", { count: run.best })}</p>}
          </div>
        </Card>
      )}
      <MissionCard mission={mission} play={t("challenges:tower.play", { floor })} />
      <p class="muted">{t("challenges:tower.about")}</p>
      {floor > 1 && <StartOver onConfirm={() => mission.change({ start_over: true })} />}
    </Page>
  );
}

export default forGroup("challenges:tower.title", Tower);
