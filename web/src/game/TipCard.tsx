import { Portrait } from "../art";
import { RuleArt } from "../board";
import { t, text } from "../i18n";
import { Button } from "../ui";
import { endLesson, learn, type Tip, teaches } from "./tips";

/** One idea of the lesson, or a rule that the player meets for the first time. */
export function TipCard({ tip }: { tip: Tip }) {
  const rule = tip.kind === "rule" ? tip.rule : null;
  return (
    <section class="tip" aria-label={t(rule ? "lesson:newRule" : "lesson:title")}>
      {rule ? <RuleArt topic={rule.topic} /> : <Portrait of="kikazaru" />}
      <p aria-live={teaches(tip) ? "polite" : "off"}>
        {rule && <strong>{t("lesson:newRule")}: </strong>}
        {rule ? text(rule.text) : t(`lesson:ideas.${tip.id}`)}
      </p>
      <div class="tip-buttons">
        {teaches(tip) && <Button onClick={() => learn(tip.id)}>{t("lesson:gotIt")}</Button>}
        {!rule && (
          <Button variant="quiet" onClick={endLesson}>
            {t("lesson:skip")}
          </Button>
        )}
      </div>
    </section>
  );
}
