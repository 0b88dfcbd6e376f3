import { RulesGuide } from "../../game/RulesGuide";
import { playAlone } from "../../game/start";
import { forgetTips } from "../../game/tips";
import { t } from "../../i18n";
import { Button, Card, ErrorNotice, Page, useAction } from "../../ui";

export default function Rules() {
  const lesson = useAction(() => {
    forgetTips();
    return playAlone({ scenario: 1 });
  });
  const actions = (
    <Button variant="primary" icon="play" busy={lesson.busy} onClick={() => lesson.run()}>
      {t("rules:lesson")}
    </Button>
  );
  return (
    <Page title={t("rules:title")} actions={actions}>
      <ErrorNotice error={lesson.error} />
      <Card>
        <RulesGuide heading="h2" />
      </Card>
    </Page>
  );
}
