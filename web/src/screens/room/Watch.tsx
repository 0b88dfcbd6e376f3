import type { ScreenProps } from "../../app";
import { ChapterSetting } from "../../chapters/InRoom";
import { t } from "../../i18n";
import { readCode, spokenCode } from "../../joining/code";
import { Button } from "../../ui";
import { Lobby } from "./Lobby";
import { useNews } from "./news";
import { RoomFrame } from "./RoomFrame";
import { RoomGame } from "./RoomGame";
import type { Sitting } from "./sitting";
import { useWakeLock } from "./wakeLock";

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that refuses leaves the page as it was, which needs no message.
  change.catch(() => {});
}

function Spectator({ sitting }: { sitting: Sitting }) {
  useNews(sitting);
  useWakeLock();
  if (!sitting.state.table) return <Lobby sitting={sitting} />;
  return (
    <>
      <ChapterSetting watching state={sitting.state} />
      <RoomGame
        sitting={sitting}
        toolbar={
          document.fullscreenEnabled && (
            <Button
              variant="quiet"
              icon="tv"
              label={t("room:watch.fullScreen")}
              onClick={toggleFullScreen}
            />
          )
        }
        footer={
          <p class="watch-note">
            <strong>{t("room:title", { code: spokenCode(sitting.state.code) })}</strong> ·{" "}
            {t("room:watch.note")}
          </p>
        }
      />
    </>
  );
}

/** The table without any hand, for a spectator or a television, whatever seats the device holds. */
export default function Watch({ params }: ScreenProps) {
  return <RoomFrame room={{ code: readCode(params.code ?? ""), keys: [] }} screen={Spectator} />;
}
