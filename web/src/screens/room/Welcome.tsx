import { t } from "../../i18n";
import { spokenCode } from "../../joining/code";
import { lastNames, rememberNames } from "../../joining/NameField";
import { type Seat, sitDown } from "../../transport";
import { Button, Card, ErrorNotice, Notice, Page, useAction } from "../../ui";
import { ClaimNotice } from "./Alerts";
import { askForSeat, useClaim } from "./claim";
import { NameForm } from "./NameForm";
import { SeatList } from "./SeatList";
import { freeSeats, people, type Sitting } from "./sitting";
import { UpcomingCard } from "./UpcomingCard";
import { nameOf } from "./who";

/** For somebody whose seat is held by a device that they no longer have. */
function Return({ sitting }: { sitting: Sitting }) {
  const { state } = sitting;
  const claim = useClaim(state.code);
  const asking = useAction((seat: Seat) => askForSeat(sitting, seat));
  const away = people(state).filter((seat) => state.seats[seat].away);
  if (!claim && away.length === 0) return null;
  return (
    <Card title={t("room:claim.title")}>
      <ClaimNotice state={state} />
      {(!claim || claim.ended) && (
        <div class="row">
          {away.map((seat) => (
            <Button
              key={seat}
              variant="primary"
              busy={asking.busy}
              onClick={() => asking.run(seat)}
            >
              {t("room:claim.ask", { name: nameOf(state, seat) })}
            </Button>
          ))}
        </div>
      )}
      <ErrorNotice error={asking.error} />
    </Card>
  );
}

/** What an invitation leads to on a device that holds no seat in the room. */
export function Welcome({ sitting }: { sitting: Sitting }) {
  const { state } = sitting;
  async function sit(name: string) {
    await sitDown(state.code, { name, unique_name: true });
    rememberNames([name]);
  }
  return (
    <Page title={t("room:title", { code: spokenCode(state.code) })}>
      {freeSeats(state).length > 0 ? (
        <Card title={t("room:welcome.free")}>
          <NameForm initial={lastNames()[0]} submit={t("room:sitDown")} onSubmit={sit} />
        </Card>
      ) : (
        <Notice>{t("room:welcome.full")}</Notice>
      )}
      <Return sitting={sitting} />
      <Card title={t("room:seats.title")}>
        <SeatList sitting={sitting} />
        <Button icon="tv" href={`#/watch/${state.code}`}>
          {t("room:welcome.watch")}
        </Button>
      </Card>
      <UpcomingCard state={state} />
    </Page>
  );
}
