import { useState } from "preact/hooks";
import { GroupStanding, KeepOffer, standingIn, startOver } from "../../groups";
import { t, text } from "../../i18n";
import type { Mode } from "../../transport";
import { Button, Card, type IconName, Page } from "../../ui";
import { Confirm } from "./Confirm";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";
import { ModeChoice } from "./ModeChoice";
import { CampaignMap, showCurrentStop } from "./map/CampaignMap";

const links: readonly { path: string; icon: IconName; label: string }[] = [
  { path: "/games", icon: "history", label: "groups:games.title" },
  { path: "/scorepad", icon: "scorepad", label: "groups:menu.scorepad" },
  { path: "/campaign", icon: "pencil", label: "groups:own.title" },
  { path: "/settings", icon: "settings", label: "groups:settings.title" },
];

function NextStep({ known, group, show, mode }: GroupProps & { mode: Mode }) {
  const [asking, setAsking] = useState(false);
  const standing = standingIn(group, mode);
  const { way, number, finished, bananas, points, streak } = standing;
  if (way.picks_scenario) return <p>{t("groups:map.pick")}</p>;
  const fresh = number === 1 && !streak && bananas === 3 && (points ?? 3) === 3;
  return (
    <>
      <GroupStanding group={standing} />
      <Button variant="primary" large icon="play" href={groupHref(group, `/play?mode=${mode}`)}>
        {finished ? t("groups:map.playAgain") : t("groups:map.play", { number })}
      </Button>
      {way.continues && !fresh && !finished && (
        <div class="row group-asides">
          <Button variant="quiet" icon="map" onClick={showCurrentStop}>
            {t("groups:map.find")}
          </Button>
          <Button variant="quiet" icon="again" onClick={() => setAsking(true)}>
            {t("groups:startOver.button")}
          </Button>
        </div>
      )}
      {asking && (
        <Confirm
          title={t("groups:startOver.title")}
          text={t("groups:startOver.text", { mode: t(`groups:modes.${mode}`) })}
          action={t("groups:startOver.button")}
          onConfirm={() => startOver(known, mode).then(show)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function GroupHome(props: GroupProps) {
  const { group } = props;
  const { campaign } = group;
  const [mode, setMode] = useState(group.mode);
  const name = campaign.name ? text(campaign.name) : null;
  return (
    <Page
      wide
      class="group-page group-home"
      title={group.name}
      actions={<Button icon="people" label={t("groups:map.switch")} href="#/groups" />}
    >
      <div class="group-columns">
        <div class="stack group-panel">
          <Card title={name ?? t(group.plays_own ? "groups:own.title" : "groups:menu.campaign")}>
            <ModeChoice {...props} mode={mode} onChange={setMode} />
            <NextStep {...props} mode={mode} />
          </Card>
          {group.games > 0 && <KeepOffer id={group.id} />}
          <nav class="group-links" aria-label={t("groups:map.more")}>
            {links.map(({ path, icon, label }) => (
              <Button key={path} icon={icon} href={groupHref(group, path)}>
                {t(label)}
              </Button>
            ))}
          </nav>
        </div>
        <div class="stack">
          <CampaignMap group={group} mode={mode} />
          {campaign.id === "builtin" && <p class="muted">{t("groups:ours")}</p>}
        </div>
      </div>
    </Page>
  );
}

export default groupScreen(GroupHome);
