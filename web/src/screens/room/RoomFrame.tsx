import "./room.css";
import type { ComponentType } from "preact";
import { errorText, t } from "../../i18n";
import { type HeldRoom, transport } from "../../transport";
import { Button, Loading, Mishap, Page } from "../../ui";
import { ConnectionBanner } from "./ConnectionBanner";
import { type Sitting, useSitting } from "./sitting";

interface RoomFrameProps {
  room: HeldRoom;
  screen: ComponentType<{ sitting: Sitting }>;
}

/** Follows a room and draws `screen` for it, or else says why there is nothing to draw. */
export function RoomFrame({ room, screen: Screen }: RoomFrameProps) {
  const { sitting, connection, refusal } = useSitting(room);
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
