import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { lessonDue } from "../../game/learnt";
import {
  defaultGroup,
  hasCompany,
  type OpenedGroup,
  pathOnwards,
  soloGroup,
} from "../../groups/play";
import { t } from "../../i18n";
import { Button, Dialog, ErrorNotice, useAction } from "../../ui";

const goPlay = async (opened: OpenedGroup) => navigate(await pathOnwards(opened));

/** Nobody plays a family's next scenario alone without meaning to. */
function ForWhom({ shared, onClose }: { shared: OpenedGroup; onClose: () => void }) {
  const play = useAction(async (alone: boolean) => goPlay(alone ? await soloGroup() : shared));
  const { name } = shared.group;
  return (
    <Dialog title={t("home:forWhom.title")} onClose={onClose}>
      <p>{t("home:forWhom.text", { name })}</p>
      <Button variant="primary" icon="play" busy={play.busy} onClick={() => play.run(true)}>
        {t("home:forWhom.alone")}
      </Button>
      <Button icon="people" onClick={() => play.run(false)}>
        {t("home:forWhom.group", { name })}
      </Button>
      <ErrorNotice error={play.error} />
    </Dialog>
  );
}

export function PlayNow() {
  const [shared, setShared] = useState<OpenedGroup | null>(null);
  const play = useAction(async () => {
    const opened = await defaultGroup();
    const newcomer = !opened.group.latest && opened.known.rooms.length === 0;
    if (newcomer && lessonDue()) return navigate("/lesson");
    return hasCompany(opened) ? setShared(opened) : goPlay(opened);
  });
  return (
    <>
      <Button large variant="primary" icon="play" busy={play.busy} onClick={() => play.run()}>
        {t("home:playNow")}
      </Button>
      <p class="muted">{t("home:withPartners")}</p>
      <ErrorNotice error={play.error} />
      {shared && <ForWhom shared={shared} onClose={() => setShared(null)} />}
    </>
  );
}
