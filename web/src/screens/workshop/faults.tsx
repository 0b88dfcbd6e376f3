/** What the reader refused in a draft, said of the form's fields and not of a file's keys. */

import { t } from "../../i18n";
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

const BOUNDS = ["exactly", "at_least", "at_most"];
const WHOLE_GOAL_FAULTS = ["no_bound", "too_many_goals", "bad_order", "too_many_ordered_goals"];

const wholeNumberFault = ({ code, details }: ApiError) =>
  t(code === "out_of_range" ? "editor:faults.range" : "editor:faults.whole", details);

function goalFault(error: ApiError, index: string, key = ""): Fault | undefined {
  const { code, details } = error;
  const path = `/goal/${index}`;
  const label = t("editor:goal.title", { number: Number(index) + 1 });
  if (WHOLE_GOAL_FAULTS.includes(code)) {
    return { path, label, text: t(`editor:faults.${code}`, details) };
  }
  if (!BOUNDS.includes(key)) return undefined;
  return {
    path: `${path}/${key}`,
    label: `${label}, ${t(`editor:goal.${key}`)}`,
    text: wholeNumberFault(error),
  };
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
  if (part === "goal" && item) fault = goalFault(error, item, key);
  // A tally of rolls is sent by itself.
  if (POSES.some((pose) => pose === part)) {
    fault = { path, label: t(`workshop:pose.${part}`), text: wholeNumberFault(error) };
  }
  if (error.code === "bad_no_lead") {
    fault = { path, label: t("editor:table.no_lead"), text: t("editor:faults.bad_no_lead") };
  }
  if (part === "odds") fault = oddsFault(error, item);
  if (part === "name" || part === "story") fault = wordingFault(error, part, path);
  return fault ?? { path, label: t("editor:title"), text: t("editor:faults.other") };
}

/** The fault in words, if it is at `path`. */
export const faultAt = (fault: Fault | undefined, path: string) =>
  fault?.path === path ? fault.text : undefined;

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
