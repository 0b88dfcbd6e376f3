import "./briefing.css";
import { text } from "../i18n";
import type { Briefing } from "../transport";
import { Icon } from "../ui";
import { RuleArt } from "./RuleArt";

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

/** A scenario before it is played: its story, goals and rules. The caller shows its name. */
export function BriefingView({ briefing }: { briefing: Briefing }) {
  return (
    <div class="stack">
      {briefing.story && <p class="story">{text(briefing.story)}</p>}
      <ul class="rule-list rule-list-goals plain-list">
        {briefing.goals.map((goal, index) => (
          <li key={index}>
            <span class="rule-art">
              <Icon name="flag" />
            </span>
            <p>{text(goal.text)}</p>
          </li>
        ))}
      </ul>
      <RuleList rules={briefing.rules} />
    </div>
  );
}
