import "./track.css";
import { Portrait } from "../art";
import type { BySeat, Table } from "../transport";
import { classes } from "../ui";
import type { Player } from "./players";

const rounds = [1, 2, 3, 4, 5, 6];

/** The six rounds at a glance, each with its winner. The list of tricks says the same in words. */
export function RoundTrack({ table, players }: { table: Table; players: BySeat<Player> }) {
  return (
    <div class="track" aria-hidden="true">
      {rounds.map((round) => {
        const trick = table.tricks[round - 1];
        const now = !trick && round === table.round;
        return (
          <span key={round} class={classes(now && "track-now")} data-round={round}>
            {trick && <Portrait of={players[trick.winner].portrait} />}
          </span>
        );
      })}
    </div>
  );
}
