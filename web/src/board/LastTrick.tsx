import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { BySeat, Table } from "../transport";
import { Button, Dialog } from "../ui";
import type { Player } from "./players";
import { TrickSummary } from "./Trick";

/** The button that looks back at the last trick, and at those before it. */
export function LastTrick({ table, players }: { table: Table; players: BySeat<Player> }) {
  const [open, setOpen] = useState(false);
  const rounds = table.tricks.map((trick, index) => ({ trick, round: index + 1 })).reverse();
  if (rounds.length === 0) return null;
  return (
    <>
      <Button
        class="last-trick"
        variant="quiet"
        icon="history"
        label={t("board:lastTrick")}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("board:tricksSoFar")} onClose={() => setOpen(false)}>
          {rounds.map(({ trick, round }) => (
            <div key={round} class="stack">
              <h3>{t("board:round", { round })}</h3>
              <TrickSummary trick={trick} players={players} />
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
