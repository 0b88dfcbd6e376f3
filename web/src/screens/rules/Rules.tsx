import { navigate } from "../../app";
import { RulesGuide } from "../../game/RulesGuide";
import { playAlone } from "../../game/start";
import { forgetTips } from "../../game/tips";
import { defaultGroup, hasCompany, playWithBots, soloGroup, standingIn } from "../../groups";
import { t } from "../../i18n";
import { Button, Card, ErrorNotice, Page, toast, useAction } from "../../ui";

/** The first scenario of the usual campaign, which counts as "Play now" would count it. */
async function beginLesson(): Promise<void> {
  forgetTips();
  const usual = await defaultGroup();
  const { known, group } = hasCompany(usual) ? await soloGroup() : usual;
  if (group.plays_own) {
    toast(t("rules:lessonUncounted"));
    return playAlone({ scenario: 1 });
  }
  const mode = standingIn(group, "sequence").number === 1 ? "sequence" : "single";
  navigate(`/room/${await playWithBots(known, { mode, number: 1, first: 0 })}`);
}

export default function Rules() {
  const lesson = useAction(beginLesson);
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
