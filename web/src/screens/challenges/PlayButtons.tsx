import { navigate } from "../../app";
import { challengeRoom } from "../../challenges/calls";
import type { KnownGroup } from "../../groups";
import { resumeOrOpen } from "../../groups/play";
import { t } from "../../i18n";
import { type ChallengeChoice, transport } from "../../transport";
import { Button, ErrorNotice, useAction } from "../../ui";

interface PlayButtonsProps {
  known: KnownGroup;
  challenge: ChallengeChoice;
  label: string;
  /** Something else on the screen is the next step. */
  modest?: boolean;
}

/** The bots are always `partner`s, with whom a challenge was measured. */
export function PlayButtons({ known, challenge, label, modest }: PlayButtonsProps) {
  const play = useAction(async () => {
    const code = await resumeOrOpen(
      known,
      (room) => room.challenge?.kind === challenge.kind && room.challenge.date === challenge.date,
      { ...(await challengeRoom(known, challenge)), seats: ["human", "partner", "partner"] },
    );
    navigate(`/room/${code}`);
  });
  const table = new URLSearchParams({ group: known.id, ...challenge });
  return (
    <>
      <Button
        variant={modest ? "secondary" : "primary"}
        large={!modest}
        icon={modest ? "again" : "play"}
        busy={play.busy}
        onClick={() => play.run()}
      >
        {label}
      </Button>
      <ErrorNotice error={play.error} />
      {!modest && (
        <div class="even-buttons">
          {transport.sharesRooms && (
            <Button icon="people" href={`#/together?${table}`}>
              {t("together:host.title")}
            </Button>
          )}
          <Button icon="phone" href={`#/pass?${table}`}>
            {t("together:pass.title")}
          </Button>
        </div>
      )}
    </>
  );
}
