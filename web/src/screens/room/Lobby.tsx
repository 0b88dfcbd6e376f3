import { t } from "../../i18n";
import { transport } from "../../transport";
import { Card, Page } from "../../ui";
import { Alerts } from "./Alerts";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
import { freeSeats, type Sitting } from "./sitting";
import { UpcomingCard } from "./UpcomingCard";

/** The room before its game, which starts by itself once every seat is filled. */
export function Lobby({ sitting }: { sitting: Sitting }) {
  const { state } = sitting;
  return (
    <Page title={t("room:lobby.title")} wide class="lobby">
      <div class="lobby-columns">
        {transport.sharesRooms && (
          <Card title={t("room:invite.title")}>
            <Invite code={state.code} />
          </Card>
        )}
        <div class="stack">
          <Alerts sitting={sitting} />
          <Card title={t("room:seats.title")}>
            <SeatList sitting={sitting} />
            <p class="muted" role="status">
              {t("room:lobby.waiting", { count: freeSeats(state).length })}
            </p>
          </Card>
          <UpcomingCard state={state} />
        </div>
      </div>
    </Page>
  );
}
