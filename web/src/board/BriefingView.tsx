import "./briefing.css";
import { useState } from "preact/hooks";
import { t, text } from "../i18n";
import type { Briefing, RuleTopic } from "../transport";
import { Icon } from "../ui";
import { RuleArt } from "./RuleArt";

const ruleName = (topic: RuleTopic) => t(`board:trait.${topic}`);

export function RuleList({ rules }: { rules: Briefing["rules"] }) {
  if (rules.length === 0) return null;
  return (
    <ul class="rule-list plain-list">
      {rules.map((rule) => (
        <li key={rule.text.en}>
          <RuleArt topic={rule.topic} />
          <p>{text(rule.text)}</p>
        </li>
      ))}
    </ul>
  );
}

/** How many goals and rules a small phone can show as sentences, beside the story. */
const fewSentences = 3;

/**
 * A scenario before it is played: its story, goals and rules. The caller shows its name. Unless it is
 * `full`, many rules are pictures, and the one that is tapped takes the story's place.
 */
export function BriefingView({ briefing, full }: { briefing: Briefing; full?: boolean }) {
  const [told, tell] = useState<number | null>(null);
  const { story, goals, rules } = briefing;
  const pictured = !full && rules.length > 1 && rules.length + goals.length > fewSentences;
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
        <RuleList rules={rules} />
      )}
    </div>
  );
}
