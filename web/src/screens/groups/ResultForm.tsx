import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Group, NextGame, ScorepadEntry, Seat } from "../../transport";
import { Button, Card, Choice } from "../../ui";
import { playerOptions } from "./players";

/** `crypto.randomUUID` is missing on a home network, where the page is not a secure context. */
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");

interface ResultFormProps {
  group: Group;
  next: NextGame;
  busy: boolean;
  onResult: (entry: ScorepadEntry) => void;
}

/** One game's entry. It keeps one key, so that sending it again after a failure counts it once. */
export function ResultForm({ group, next, busy, onResult }: ResultFormProps) {
  const [key] = useState(newKey);
  const [spent, setSpent] = useState(0);
  const [winner, setWinner] = useState<Seat | null>(null);
  const report = (won: boolean) => () => {
    const { mode, number: scenario } = next;
    onResult({ key, mode, scenario, won, bananas_spent: spent, last_winner: winner });
  };
  return (
    <Card title={t("groups:pad.result")}>
      {next.spendable > 0 && (
        <Choice
          label={t("groups:pad.spent")}
          options={Array.from({ length: next.spendable + 1 }, (_, n) => ({ value: n, label: n }))}
          value={spent}
          onChange={setSpent}
        />
      )}
      <Choice
        label={t("groups:pad.lastTrick")}
        hint={t("groups:pad.lastTrickHint")}
        options={playerOptions(group)}
        value={winner}
        onChange={setWinner}
      />
      <div class="pad-results">
        <Button variant="primary" large icon="check" busy={busy} onClick={report(true)}>
          {t("groups:pad.won")}
        </Button>
        <Button large icon="close" busy={busy} onClick={report(false)}>
          {t("groups:pad.lost")}
        </Button>
      </div>
    </Card>
  );
}
