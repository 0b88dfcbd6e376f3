import { navigate } from "../../app";
import { rememberOrigin } from "../../game/origin";
import { t } from "../../i18n";
import { settings } from "../../settings";
import {
  type BySeat,
  type GameRecord,
  openRoom,
  type Player,
  SEATS,
  type Seat,
} from "../../transport";
import { Button, ErrorNotice, useAction } from "../../ui";

interface TryFromHereProps {
  record: GameRecord;
  step: number;
  seat: Seat;
  name: string;
  /** All six tricks are played, so there is nothing left to try. */
  over: boolean;
}

export function TryFromHere({ record, step, seat, name, over }: TryFromHereProps) {
  const branch = useAction(async () => {
    const seats = SEATS.map((other) =>
      other === seat ? "human" : settings.get().bots,
    ) as BySeat<Player>;
    const { hash } = location;
    const code = await openRoom({ seats, from: { record, event: step } }, [t("board:you")]);
    rememberOrigin(code, "replay", hash);
    navigate(`/room/${code}`);
  });
  return (
    <>
      <div class="replay-try">
        <Button icon="again" disabled={over} busy={branch.busy} onClick={() => branch.run()}>
          {t("replay:try")}
        </Button>
        <p class="muted">{over ? t("replay:tryOver") : t("replay:tryHint", { name })}</p>
      </div>
      <ErrorNotice error={branch.error} />
    </>
  );
}
