import "./room.css";
import type { ComponentType } from "preact";
import { errorText, t } from "../../i18n";
import { type SeatKey, transport } from "../../transport";
import { Button, Loading, Mishap, Page } from "../../ui";
import { ConnectionBanner } from "./ConnectionBanner";
import { type Sitting, useSitting } from "./sitting";

interface RoomFrameProps {
  code: string;
  keys: readonly SeatKey[];
  screen: ComponentType<{ sitting: Sitting }>;
}

/** Follows a room and draws `screen` for it, or else says why there is nothing to draw. */
export function RoomFrame({ code, keys, screen: Screen }: RoomFrameProps) {
  const { sitting, connection, refusal } = useSitting(code, keys);
  if (refusal) {
    return (
      <Page title={t("room:unavailable")}>
        <Mishap>
          <p role="alert">{errorText(refusal)}</p>
          {transport.sharesRooms && (
            <Button variant="primary" href="#/join">
              {t("room:otherCode")}
            </Button>
          )}
        </Mishap>
      </Page>
    );
  }
  return (
    <>
      <ConnectionBanner connection={connection} />
      {sitting ? (
        <Screen sitting={sitting} />
      ) : (
        <Page title={t("room:entering")}>
          <Loading />
        </Page>
      )}
    </>
  );
}
