import { useState } from "preact/hooks";
import { t, text } from "../../../i18n";
import { Button, Dialog, ErrorNotice, Loading, toast, useLoad } from "../../../ui";
import { type DesignExample, getExamples } from "../calls";
import { More } from "../controls";
import type { Design } from "../scenario";
import { goalsForTask, showsTableRule } from "./borrowing";

/** The plainest first. */
const KINDS = [
  "amount",
  "which",
  "how",
  "collect",
  "trick",
  "lead",
  "order",
  "balance",
  "together",
  "talk",
  "weather",
];

interface ExamplesProps {
  /** Offers only what one player could be asked to do. */
  forTask?: boolean;
  label?: string;
  onPick: (example: Design) => void;
}

/** What picking it adds, as players will read it. */
function sentences(
  { scenario, briefing: { goals, tasks, rules } }: DesignExample,
  forTask = false,
) {
  if (showsTableRule(scenario)) return rules.slice(-1).map((rule) => text(rule.text));
  return [
    ...goals.map((goal) => (forTask ? `${text(goal.task)}.` : text(goal.text))),
    ...tasks.map((task) => text(task.text)),
  ];
}

function Shelves({ forTask, onPick }: ExamplesProps) {
  const { value, error, reload } = useLoad(getExamples, []);
  if (!value) return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
  const offered = value.filter(({ scenario }) => !forTask || goalsForTask(scenario).length > 0);
  const kinds = KINDS.filter((kind) => offered.some((example) => example.kind === kind));
  return (
    <div>
      {kinds.map((kind, index) => (
        <More key={kind} summary={t(`editor:examples.kinds.${kind}`)} startOpen={index === 0}>
          <div class="examples">
            {offered
              .filter((example) => example.kind === kind)
              .map((example, at) => (
                <Button key={at} onClick={() => onPick(example.scenario)}>
                  <strong>{text(example.scenario.name)}</strong>{" "}
                  <span class="muted">{sentences(example, forTask).join(" ")}</span>
                </Button>
              ))}
          </div>
        </More>
      ))}
    </div>
  );
}

/** Offers the kinds of goal and rule by example. */
export function ExamplesButton({ forTask, label, onPick }: ExamplesProps) {
  const [open, setOpen] = useState(false);
  function pick(example: Design) {
    setOpen(false);
    onPick(example);
    toast(t("editor:examples.added", { name: text(example.name) }));
  }
  return (
    <>
      <Button icon="hint" onClick={() => setOpen(true)}>
        {label ?? t("editor:examples.button")}
      </Button>
      {open && (
        <Dialog wide title={t("editor:examples.title")} onClose={() => setOpen(false)}>
          <p class="muted">{t("editor:examples.hint")}</p>
          <Shelves forTask={forTask} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
