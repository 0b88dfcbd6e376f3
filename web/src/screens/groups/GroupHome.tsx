import "./group-home.css";
import { useEffect, useState } from "preact/hooks";
import { EndingButton } from "../../chapters/Story";
import { BananaPool, KeepOffer, placeText, standingIn } from "../../groups";
import { t, text } from "../../i18n";
import type { Mode } from "../../transport";
import { Button, Page } from "../../ui";
import { GroupMenu } from "./GroupMenu";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";
import { CampaignMap, showCurrentStop } from "./map/CampaignMap";

/** Where the group stands and the one way on, always in sight at the foot of the map. */
function NextStep({ group, mode }: GroupProps & { mode: Mode }) {
  const standing = standingIn(group, mode);
  const { way, number, finished, bananas, points } = standing;
  return (
    <section class="next-step" aria-label={t("groups:map.nextStep")}>
      <div class="next-step-words">
        <strong>{way.picks_scenario ? t("groups:map.pick") : placeText(standing)}</strong>
        <p class="muted">
          {t(`groups:modes.${mode}`)}
          {points !== null && ` · ${t("groups:games.points", { count: points })}`}{" "}
          {way.continues && <BananaPool count={bananas} />}
        </p>
      </div>
      {finished && <EndingButton group={standing} campaign={group.campaign.id} />}
      {number !== null && (
        <Button icon="map" label={t("groups:map.find")} onClick={showCurrentStop} />
      )}
      {!way.picks_scenario && (
        <Button variant="primary" icon="play" href={groupHref(group, `/play?mode=${mode}`)}>
          {finished ? t("groups:map.playAgain") : t("groups:map.play", { number })}
        </Button>
      )}
    </section>
  );
}

function GroupHome(props: GroupProps) {
  const { group } = props;
  const { campaign } = group;
  const [mode, setMode] = useState(group.mode);
  const [menu, setMenu] = useState(false);
  const { number, finished } = standingIn(group, mode);
  useEffect(() => {
    const place = finished ? ".map-region:last-child li:last-child" : ".map-stop[aria-current]";
    // After the page has scrolled to its top, as each new one does.
    queueMicrotask(() => document.querySelector(place)?.scrollIntoView({ block: "center" }));
  }, [number, finished]);
  const name = text(campaign.name) || t(group.plays_own ? "groups:own.title" : "groups:map.label");
  return (
    <Page
      class="group-page group-home"
      title={group.name}
      actions={
        <Button icon="list" aria-label={t("groups:map.more")} onClick={() => setMenu(true)}>
          {t("home:more")}
        </Button>
      }
    >
      <NextStep {...props} mode={mode} />
      {group.games > 0 && <KeepOffer id={group.id} />}
      <CampaignMap group={group} mode={mode} name={name} />
      {campaign.id === "builtin" && <p class="muted">{t("groups:ours")}</p>}
      {menu && <GroupMenu {...props} mode={mode} onMode={setMode} onClose={() => setMenu(false)} />}
    </Page>
  );
}

export default groupScreen(GroupHome);
