import "./rules.css";
import { furs, Portrait } from "../art";
import { Ladder, Piece, RuleArt, Tile } from "../board";
import { t } from "../i18n";
import type { Pose, RuleTopic } from "../transport";

const ladder: readonly Pose[] = [1, 2, 3, 4];

/** A trick as an illustration; `banana` and `winner` are positions in it. */
function Example({
  monkeys,
  winner,
  banana,
}: {
  monkeys: string[];
  winner: number;
  banana?: number;
}) {
  return (
    <div class="guide-row">
      {monkeys.map((monkey, index) => (
        <Piece
          key={index}
          play={{ monkey, banana: index === banana }}
          name={t("board:player", { n: index + 1 })}
          ladder={ladder}
          standing={index === winner ? "won" : undefined}
        />
      ))}
    </div>
  );
}

const pictures = {
  team: () => (
    <div class="guide-row">
      <Portrait of="mizaru" />
      <Portrait of="kikazaru" />
      <Portrait of="iwazaru" />
    </div>
  ),
  deal: () => (
    <div class="guide-row">
      {furs.map((fur) => (
        <Tile key={fur} monkey={`${fur}2`} ladder={ladder} />
      ))}
    </div>
  ),
  roll: () => <Ladder ladder={ladder} />,
  follow: () => <Example monkeys={["b2", "b1", "g4"]} winner={0} />,
  tie: () => <Example monkeys={["w3", "w1", "w3"]} winner={2} />,
  trump: () => <Example monkeys={["g4", "b1", "g2"]} winner={1} banana={1} />,
};

const twists: readonly RuleTopic[] = [
  "reroll",
  "signals",
  "show",
  "bid",
  "order",
  "no_lead",
  "open",
  "inverted",
  "blind",
  "deaf",
  "mute",
  "box",
];

/** The illustrated rules, for their own page and for the dialog over a game. */
export function RulesGuide({ heading: Heading }: { heading: "h2" | "h3" }) {
  return (
    <div class="guide">
      {Object.entries(pictures).map(([topic, Picture]) => (
        <div key={topic} class="guide-step">
          <div class="stack">
            <Heading>{t(`rules:${topic}.title`)}</Heading>
            <p>{t(`rules:${topic}.text`)}</p>
          </div>
          <div class="guide-picture">
            <Picture />
          </div>
        </div>
      ))}
      <div class="stack">
        <Heading>{t("rules:twists.title")}</Heading>
        <ul class="rule-list plain-list">
          {twists.map((topic) => (
            <li key={topic}>
              <RuleArt topic={topic} />
              <p>{t(`rules:twists.${topic}`)}</p>
            </li>
          ))}
        </ul>
        <p class="muted">{t("rules:odds")}</p>
        <p class="muted">{t("rules:keys")}</p>
      </div>
    </div>
  );
}
