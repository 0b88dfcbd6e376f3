import { useState } from "preact/hooks";
import { navigate } from "../../app";
import {
  getNextGame,
  HouseRulesNotice,
  hasHouseRules,
  playWithBots,
  StarGuide,
  standingIn,
} from "../../groups";
import { t } from "../../i18n";
import { type NextGame, SEATS, type Seat, transport } from "../../transport";
import { Button, Card, Choice, ErrorNotice, Loading, Page, useAction, useLoad } from "../../ui";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";
import { NextGameCard } from "./NextGameCard";

function WhoPlays({ known, group, next }: GroupProps & { next: NextGame }) {
  const [first, setFirst] = useState<Seat | "lots">("lots");
  const { mode, number } = next;
  const play = useAction(async () => {
    navigate(`/room/${await playWithBots(known, { mode, number, first })}`);
  });
  const game = `mode=${mode}${standingIn(group, mode).way.picks_scenario ? `&scenario=${number}` : ""}`;
  const table = `group=${group.id}&${game}${first === "lots" ? "" : `&first=${first}`}`;
  return (
    <Card title={t("groups:play.who")}>
      {next.first === null && (
        <Choice<Seat | "lots">
          label={t("groups:first.question")}
          hint={t("groups:first.hint")}
          options={[
            ...SEATS.map((seat) => ({
              value: seat,
              label: group.players[seat] || t(`groups:first.seat${seat}`),
            })),
            { value: "lots", label: t("groups:first.lots") },
          ]}
          value={first}
          onChange={setFirst}
        />
      )}
      <Button variant="primary" large icon="play" busy={play.busy} onClick={play.run}>
        {t("groups:play.bots")}
      </Button>
      <ErrorNotice error={play.error} />
      <div class="group-ways">
        {transport.sharesRooms && (
          <Button icon="people" href={`#/together?${table}`}>
            {t("groups:play.together")}
          </Button>
        )}
        <Button icon="phone" href={`#/pass?${table}`}>
          {t("groups:play.pass")}
        </Button>
        <Button icon="scorepad" href={groupHref(group, `/scorepad?${game}`)}>
          {t("groups:play.box")}
        </Button>
      </div>
    </Card>
  );
}

/** A scenario's rules, and the choice of who plays it. */
function BeforeGame(props: GroupProps) {
  const { known, group, query } = props;
  const { mode } = standingIn(group, query.get("mode"));
  const chosen = Number(query.get("scenario"));
  const next = useLoad(() => getNextGame(known, mode, chosen), [mode, chosen, group.games]);
  return (
    <Page class="group-page" title={t(`groups:modes.${mode}`)} back={groupHref(group)}>
      <ErrorNotice error={next.error} onRetry={next.reload} />
      {next.value ? (
        <>
          <NextGameCard group={group} next={next.value} />
          {hasHouseRules(next.value.briefing) ? (
            <HouseRulesNotice group={{ id: group.id, mode }} scenario={next.value.number} />
          ) : (
            <WhoPlays {...props} next={next.value} />
          )}
          <StarGuide earned={group.campaign.scenarios[next.value.number - 1]?.stars ?? 0} />
        </>
      ) : (
        !next.error && <Loading />
      )}
    </Page>
  );
}

export default groupScreen(BeforeGame);
