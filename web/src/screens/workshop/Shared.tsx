import type { ScreenProps } from "../../app";
import { BriefingView } from "../../board/BriefingView";
import { t, text } from "../../i18n";
import { Button, Card, ErrorNotice, Loading, Page, useAction, useLoad } from "../../ui";
import { Contradictions } from "./Contradictions";
import { checkScenario } from "./calls";
import { edit } from "./drafts";
import { ForTheTable } from "./ForTheTable";
import { unpack } from "./link";
import { playDesign } from "./sources";

export default function Shared({ params: { packed = "" } }: ScreenProps) {
  const { value, error, reload } = useLoad(async () => checkScenario(unpack(packed)), [packed]);
  const play = useAction(playDesign);
  return (
    <Page title={t("workshop:shared.title")} back="#/workshop">
      <ErrorNotice error={error} onRetry={reload} />
      {!value && !error && <Loading />}
      {value && (
        <Card title={text(value.briefing.name)}>
          <BriefingView full briefing={value.briefing} />
          <Contradictions found={value.contradictions} />
          <Contradictions tasks found={value.impossible_tasks} />
          <p class="muted">{t("workshop:shared.note")}</p>
          {value.scenario.house_rules && <ForTheTable design={value.scenario} />}
          <div class="row">
            {!value.scenario.house_rules && (
              <Button
                variant="primary"
                icon="play"
                busy={play.busy}
                onClick={() => play.run(value.scenario)}
              >
                {t("workshop:play")}
              </Button>
            )}
            <Button icon="pencil" onClick={() => edit(value.scenario)}>
              {t("workshop:editCopy")}
            </Button>
          </div>
          <ErrorNotice error={play.error} />
        </Card>
      )}
    </Page>
  );
}
