import { Portrait } from "../art";
import { RuleArt } from "../board";
import { t } from "../i18n";
import { Button } from "../ui";
import { learn, skipLesson } from "./learnt";
import type { Tip } from "./tips";

interface TipCardProps {
  tip: Tip;
  /** Given by the practice game, whose cards follow the play and cannot be put away one by one. */
  onSkip?: () => void;
}

function wording(tip: Tip): string {
  if (tip.kind === "rule") return tip.words;
  return tip.kind === "goal" ? t(`rules:goals.${tip.goal}`) : t(`lesson:ideas.${tip.id}`);
}

/** One idea of the lesson, or a rule that the player meets for the first time. */
export function TipCard({ tip, onSkip }: TipCardProps) {
  const rule = tip.kind !== "idea";
  const heading = t(tip.kind === "goal" ? "lesson:newGoal" : "lesson:newRule");
  return (
    <section class="tip" aria-label={rule ? heading : t("lesson:title")}>
      {tip.kind === "rule" ? <RuleArt topic={tip.topic} /> : <Portrait of="momo" />}
      <p aria-live="polite">
        {rule && <strong>{heading}: </strong>}
        {wording(tip)}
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
