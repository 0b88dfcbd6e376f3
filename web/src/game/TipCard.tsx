import { Portrait } from "../art";
import { RuleArt } from "../board";
import { t, text } from "../i18n";
import { Button } from "../ui";
import { learn, skipLesson } from "./learnt";
import type { Tip } from "./tips";

interface TipCardProps {
  tip: Tip;
  /** Given by the practice game, whose cards follow the play and cannot be put away one by one. */
  onSkip?: () => void;
}

/** One idea of the lesson, or a rule that the player meets for the first time. */
export function TipCard({ tip, onSkip }: TipCardProps) {
  const rule = tip.kind === "rule" ? tip.rule : null;
  return (
    <section class="tip" aria-label={t(rule ? "lesson:newRule" : "lesson:title")}>
      {rule ? <RuleArt topic={rule.topic} /> : <Portrait of="momo" />}
      <p aria-live="polite">
        {rule && <strong>{t("lesson:newRule")}: </strong>}
        {rule ? text(rule.text) : t(`lesson:ideas.${tip.id}`)}
      </p>
      <div class="tip-buttons">
        {!onSkip && <Button onClick={() => learn(tip.id)}>{t("lesson:gotIt")}</Button>}
        {!rule && (
          <Button variant="quiet" onClick={onSkip ?? skipLesson}>
            {t("lesson:skip")}
          </Button>
        )}
      </div>
    </section>
  );
}
