/** What the reader refused in a draft, said of the form's fields and not of a file's keys. */

import { errorText, t } from "../../i18n";
import { ApiError } from "../../transport";
import { Button, ErrorNotice, Notice } from "../../ui";
import { POSES } from "./scenario";

export interface Fault {
  /** Of the field, or of the part of the form: "/goal/2/at_most", "/name/en", "/odds". */
  path: string;
  /** As the form labels it. */
  label: string;
  text: string;
}

const NUMBERS = ["exactly", "at_least", "at_most", "within"];
/** The codes that the form has its own words for. For any other, the reader's will do. */
const WORDED = [
  "no_bound",
  "no_goals",
  "too_many_goals",
  "too_many_entries",
  "bad_order",
  "too_many_ordered_goals",
  "bad_no_lead",
];
/** A goal, or one of its alternatives, and then the field of it that has a place for a fault. */
const IN_A_GOAL =
  /^((?:\/task\/(\d+))?\/goal\/(\d+)(?:\/any_of\/\d+)?)((?:\/\w+)?\/holds\/\d+|\/(exactly|at_\w+|within|always|order|\w+_than|same_as))?/;

const wholeNumberFault = ({ code, details }: ApiError) =>
  t(code === "out_of_range" ? "editor:faults.range" : "editor:faults.whole", details);

const faultText = (error: ApiError) =>
  WORDED.includes(error.code) ? t(`editor:faults.${error.code}`, error.details) : errorText(error);

const taskLabel = (index: string) => t("editor:task.title", { number: Number(index) + 1 });

function goalFault(error: ApiError, [path, , task, goal, field, key]: RegExpExecArray): Fault {
  const owner = task ? taskLabel(task) : t("editor:goal.title", { number: Number(goal) + 1 });
  const label = key ? `${owner}, ${t(`editor:goal.${key}`)}` : owner;
  if (key && NUMBERS.includes(key)) return { path, label, text: wholeNumberFault(error) };
  const emptyPattern = field?.includes("/holds/");
  return { path, label, text: emptyPattern ? t("editor:faults.pattern") : faultText(error) };
}

/** In a task or a house rule, outside any goal. */
function listFault(error: ApiError, part: string, index?: string, key?: string): Fault {
  const { code, details } = error;
  const house = part === "house_rules";
  const label = house ? t("editor:house.title") : index ? taskLabel(index) : t("editor:tasks");
  const path = [`/${part}`, index, key === "name" && key].filter(Boolean).join("/");
  if (code === "too_long") return { path, label, text: t("editor:faults.long.text", details) };
  const blank = house && code === "empty";
  return { path, label, text: blank ? t("editor:faults.blankRule") : faultText(error) };
}

function oddsFault({ code, details }: ApiError, given?: string): Fault {
  const pose = code === "missing_key" ? details.key : given;
  const label = t("editor:odds.title");
  if (!pose) return { path: "/odds", label, text: t("editor:faults.oddsSum") };
  return {
    path: `/odds/${pose}`,
    label: `${label}, ${t(`workshop:pose.${pose}`)}`,
    text: t("editor:faults.weight"),
  };
}

function wordingFault({ code, details }: ApiError, part: string, path: string): Fault | undefined {
  const label = t("editor:naming");
  if (code === "missing_key") return { path, label, text: t("editor:faults.noName") };
  if (code !== "too_long") return undefined;
  return { path, label, text: t(`editor:faults.long.${part}`, details) };
}

/** Undefined for a failure that is no fault of the draft. */
export function faultOf(error: unknown): Fault | undefined {
  if (!(error instanceof ApiError)) return undefined;
  if (error.code === "too_large") {
    return { path: "/story", label: t("editor:naming"), text: t("editor:faults.tooLarge") };
  }
  if (error.status !== 422 || error.details.path === undefined) return undefined;
  // A report's request holds the drafts under these keys, and a group's holds the tally.
  const path = error.details.path.replace(/^\/(scenario|against|rolls)/, "");
  const [, part, item, key] = path.split("/");
  let fault: Fault | undefined;
  const inGoal = IN_A_GOAL.exec(path);
  if (inGoal) return goalFault(error, inGoal);
  if (part === "task" || part === "house_rules") return listFault(error, part, item, key);
  if (error.code === "no_goals") {
    return { path: "/goal", label: t("editor:goals"), text: faultText(error) };
  }
  // A tally of rolls is sent by itself.
  if (POSES.some((pose) => pose === part)) {
    fault = { path, label: t(`workshop:pose.${part}`), text: wholeNumberFault(error) };
  }
  if (part === "table" && item) {
    fault = { path: `/table/${item}`, label: t(`editor:table.${item}`), text: faultText(error) };
  }
  if (part === "odds") fault = oddsFault(error, item);
  if (part === "name" || part === "story") fault = wordingFault(error, part, path);
  return fault ?? { path, label: t("editor:title"), text: errorText(error) };
}

/** The fault in words, if it is at `path`. */
export const faultAt = (fault: Fault | undefined, path: string) =>
  fault?.path === path ? fault.text : undefined;

export const faultUnder = (fault: Fault | undefined, path: string) =>
  `${fault?.path}/`.startsWith(`${path}/`);

/** A press that met a fault shows the draft's present one, and nothing once it is mended. */
export const whileFaulty = (pressed: unknown, present: unknown) =>
  faultOf(pressed) ? faultOf(present) && present : pressed;

function goToFault(): void {
  const field = document.querySelector<HTMLElement>("[aria-invalid=true], .field-error");
  field?.closest("details")?.setAttribute("open", "");
  field?.scrollIntoView({ block: "center" });
  field?.focus({ preventScroll: true });
}

interface DraftErrorProps {
  error: unknown;
  onRetry?: () => void;
  /** The form is in reach, so a button leads to the field. */
  besideForm?: boolean;
  /** The draft's name, where it could be taken for another. */
  name?: string;
}

/** Like ErrorNotice, for a failure that may be the draft's fault. */
export function DraftError({ error, onRetry, besideForm, name }: DraftErrorProps) {
  const fault = faultOf(error);
  if (!fault) return <ErrorNotice error={error} onRetry={onRetry} />;
  const show = besideForm && <Button onClick={goToFault}>{t("editor:faults.show")}</Button>;
  return (
    <Notice kind="error" action={show}>
      {name && <p>{t("editor:faults.mend", { name })}</p>}
      <strong>{fault.label}:</strong> {fault.text}
    </Notice>
  );
}
