import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { settings } from "../../settings";
import type { RoomState, Seat } from "../../transport";
import { Button, Notice } from "../../ui";
import { dismissClaim, useClaim } from "./claim";
import { attempt, heldSeat, people, type Sitting } from "./sitting";
import { nameOf } from "./who";

function alertFor(
  sitting: Sitting,
  seat: Seat,
): { text: string; action?: ComponentChildren } | null {
  const { state, host } = sitting;
  const { away, stand_in, claim, ready } = state.seats[seat];
  const own = heldSeat(sitting, seat)?.actions;
  const name = nameOf(state, seat);
  const button = (key: string, action: () => Promise<unknown>) => (
    <Button onClick={() => attempt(action())}>{t(key)}</Button>
  );

  if (claim && host) {
    const action = (
      <div class="row">
        {button("room:claim.allow", () => host.answerClaim(seat, claim.id, true))}
        {button("room:claim.refuse", () => host.answerClaim(seat, claim.id, false))}
      </div>
    );
    return { text: t("room:claim.question", { name }), action };
  }
  if (own && stand_in) {
    return {
      text: t(
        state.abandoned && state.group && state.phase === "playing"
          ? "room:alerts.onlyBots"
          : "room:alerts.standingIn",
        { name },
      ),
      action: button("room:seats.takeBack", () => own.takeBack(seat)),
    };
  }
  if (away && !own && !stand_in && !ready && state.phase !== "lobby") {
    const action =
      host && button("room:seats.standIn", () => host.standIn(seat, settings.get().bots));
    return { text: t("room:alerts.away", { name }), action };
  }
  return null;
}

/** What has become of this device's request for a seat. */
export function ClaimNotice({ state }: { state: RoomState }) {
  const claim = useClaim(state.code);
  if (!claim) return null;
  if (claim.ended) {
    return (
      <Notice kind="warning" action={<Button onClick={dismissClaim}>{t("common:close")}</Button>}>
        {t(`room:claim.${claim.ended}`, { name: nameOf(state, claim.seat) })}
      </Notice>
    );
  }
  const { host } = state;
  return (
    <Notice>
      {host === null || state.seats[host].away
        ? t("room:claim.noHost")
        : t("room:claim.waiting", { name: nameOf(state, host) })}
    </Notice>
  );
}

/** Whatever holds the table up, each with the press that frees it. */
export function Alerts({ sitting }: { sitting: Sitting }) {
  return (
    <div class="room-alerts">
      {sitting.held.length > 0 && <ClaimNotice state={sitting.state} />}
      {people(sitting.state).map((seat) => {
        const alert = alertFor(sitting, seat);
        return (
          alert && (
            <Notice key={seat} kind="warning" action={alert.action}>
              {alert.text}
            </Notice>
          )
        );
      })}
    </div>
  );
}
