import "./rules.css";
import { furs, Portrait } from "../art";
import { GoalPicture, goalKinds, Ladder, Piece, RuleArt, TaskFace, Tile } from "../board";
import { t } from "../i18n";
import type { Goal, Pose, RuleTopic } from "../transport";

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

const sampleTasks: Goal[] = [
  { exactly: 2 },
  { rounds: 6, exactly: 1 },
  { count: "monkeys", colour: "grey", exactly: 0 },
];

const sampleGoals: [kind: string, example: Goal][] = [
  ["leads", { count: "leads", colour: "white", exactly: 0 }],
  ["sum", { sum: [3, 4], at_least: 1 }],
  ...Object.entries(goalKinds).map(([kind, { example }]): [string, Goal] => [kind, example]),
];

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
  tasks: () => (
    <div class="guide-cards" aria-hidden="true">
      {sampleTasks.map((goal, index) => (
        <div key={index} class="task-card">
          <TaskFace name={t("rules:tasks.card", { number: index + 1 })} goals={[goal]} />
        </div>
      ))}
    </div>
  ),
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
  "rotate",
  "pass",
  "draft",
  "tells",
  "turn",
  "trump_colour",
  "house",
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
        <p>{t("rules:byRound")}</p>
        <Heading>{t("rules:goals.title")}</Heading>
        <ul class="guide-goals plain-list">
          {sampleGoals.map(([kind, example]) => (
            <li key={kind}>
              <span>
                <GoalPicture goal={example} />
              </span>
              <p>{t(`rules:goals.${kind}`)}</p>
            </li>
          ))}
        </ul>
        <p>{t("rules:goals.pieces")}</p>
        <p class="muted">{t("rules:odds")}</p>
        <p class="muted">{t("rules:keys")}</p>
      </div>
    </div>
  );
}
