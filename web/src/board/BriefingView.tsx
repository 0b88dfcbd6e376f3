import "./briefing.css";
import { useState } from "preact/hooks";
import { Cards } from "../art";
import { t, text } from "../i18n";
import type { Briefing, RuleTopic } from "../transport";
import { Icon } from "../ui";
import { RuleArt } from "./RuleArt";

const ruleName = (topic: RuleTopic) => t(`board:trait.${topic}`);

/** With `pieces`, it also says how to follow each rule at a real table. */
export function RuleList({ rules, pieces }: { rules: Briefing["rules"]; pieces?: boolean }) {
  if (rules.length === 0) return null;
  return (
    <ul class="rule-list plain-list">
      {rules.map((rule, index) => (
        <li key={index}>
          <RuleArt topic={rule.topic} />
          <p>
            {text(rule.text)}
            {pieces && rule.pieces && (
              <span class="rule-pieces">{t("board:withPieces", { how: text(rule.pieces) })}</span>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** How many goals and rules a small phone can show as sentences, beside the story. */
const fewSentences = 3;
const fewLetters = 300;

/**
 * A scenario before it is played: its story, goals and rules. The caller shows its name. Unless it is
 * `full`, many rules are pictures, and the one that is tapped takes the story's place.
 */
export function BriefingView({ briefing, full }: { briefing: Briefing; full?: boolean }) {
  const [told, tell] = useState<number | null>(null);
  const { story, goals, tasks, rules } = briefing;
  const letters = rules.map((rule) => text(rule.text)).join().length;
  const many = rules.length + goals.length + tasks.length > fewSentences || letters > fewLetters;
  const pictured = !full && many && rules.length + tasks.length > 1;
  const rule = pictured ? rules[told ?? -1] : undefined;
  return (
    <div class={full ? "stack" : "stack briefing"}>
      {story && !pictured && <p class="story">{text(story)}</p>}
      <ul class="rule-list rule-list-goals plain-list">
        {goals.map((goal, index) => (
          <li key={index}>
            <span class="rule-art">
              <Icon name="flag" />
            </span>
            <p>{text(goal.text)}</p>
          </li>
        ))}
        {tasks.map((task, index) => (
          <li key={`task ${index}`} class="rule-task">
            <span class="rule-art">
              <Cards />
            </span>
            <p>
              <bdi>{text(task.name)}</bdi>: <span>{text(task.text)}</span>
            </p>
          </li>
        ))}
      </ul>
      {pictured ? (
        <>
          <ul class="rule-pictures plain-list" aria-label={t("board:rules")}>
            {rules.map(({ topic }, index) => (
              <li key={index}>
                <button
                  type="button"
                  aria-pressed={index === told}
                  onClick={() => tell(index === told ? null : index)}
                >
                  <RuleArt topic={topic} />
                  <span class="rule-name">{ruleName(topic)}</span>
                </button>
              </li>
            ))}
          </ul>
          <p class={rule ? "rule-told" : "rule-told story"} aria-live="polite">
            {rule ? text(rule.text) : story ? text(story) : t("board:tapRule")}
          </p>
        </>
      ) : (
        <RuleList rules={rules} pieces={full} />
      )}
    </div>
  );
}
