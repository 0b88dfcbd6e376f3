import { navigate } from "../../app";
import { restartLesson } from "../../game/learnt";
import { RulesGuide } from "../../game/RulesGuide";
import { t } from "../../i18n";
import { Button, Card, Page } from "../../ui";

function beginLesson(): void {
  restartLesson();
  navigate("/lesson");
}

export default function Rules() {
  const actions = (
    <Button variant="primary" icon="play" onClick={beginLesson}>
      {t("rules:lesson")}
    </Button>
  );
  return (
    <Page title={t("rules:title")} actions={actions}>
      <Card>
        <RulesGuide heading="h2" />
      </Card>
    </Page>
  );
}
