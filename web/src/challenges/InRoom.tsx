/** What the end of a room's game adds for a challenge, and for a scenario's stars. */

import "./results.css";
import { navigate } from "../app";
import { BananaPool, knownGroup, rememberGroup, StarRow } from "../groups";
import { percent, t, text } from "../i18n";
import { heldRoom, type RoomState, type Stars } from "../transport";
import { Button, Notice, useLoad } from "../ui";
import { getPartnersDayAt, judgeLastGame } from "./calls";
import { DayCard } from "./DayCard";

const starsText = ({ stars, star_accuracy }: Stars) =>
  t(`challenges:stars.earned${stars}`, { needed: percent(star_accuracy / 100) });

/** It keeps its place while the coach thinks, so that no button moves under a finger. */
export function StarsEarned({ state }: { state: RoomState }) {
  const token = heldRoom(state.code).keys[0]?.token;
  const earns = token && state.group && state.result === "won" && !state.abandoned;
  const { value } = useLoad(
    async () => (earns ? judgeLastGame(state.code, token) : undefined),
    [state.game_id],
  );
  if (!earns) return null;
  return (
    <p class="end-wide end-first stars-earned">
      <StarRow key={value?.stars} count={value?.stars ?? 1} />
      <small class="muted">{value && starsText(value)}</small>
    </p>
  );
}

export function ChallengeEnd({ state: { challenge, code, practice } }: { state: RoomState }) {
  if (!challenge) return null;
  const known = knownGroup(challenge.group);
  const place = challenge.kind === "daily" ? `daily?date=${challenge.date}` : challenge.kind;
  const wayBack = known && (
    <Button
      icon="back"
      onClick={() => {
        rememberGroup(known);
        navigate(`/${place}`);
      }}
    >
      {t(`challenges:back.${challenge.kind}`)}
    </Button>
  );
  if (challenge.kind === "daily") {
    const { date, result, streak } = challenge;
    return (
      <>
        {result && !practice && (
          <div class="end-wide end-first">
            <DayCard {...{ date, result, streak }} partners={() => getPartnersDayAt(code)} />
          </div>
        )}
        {wayBack}
        <p class="end-wide muted">
          {practice
            ? t("challenges:daily.practice")
            : t("challenges:daily.streak", { count: streak })}
        </p>
      </>
    );
  }
  return (
    <>
      {wayBack}
      <p class="end-wide">
        <strong>{t(`challenges:${challenge.kind}.won`, { count: challenge.won })}</strong>{" "}
        {challenge.kind === "tower" && <BananaPool count={challenge.bananas} />}
      </p>
      {challenge.caveat && <Notice>{text(challenge.caveat)}</Notice>}
    </>
  );
}
