import { useRef, useState } from "preact/hooks";
import { changeGroup, wayOptions } from "../../groups";
import { t } from "../../i18n";
import type { Mode } from "../../transport";
import { Choice, ErrorNotice } from "../../ui";
import type { GroupProps } from "./groupScreen";

type ModeChoiceProps = GroupProps & { mode: Mode; onChange: (mode: Mode) => void };

/** The ways to play. Each keeps its own place, so changing between them loses nothing. */
export function ModeChoice({ known, group, mode, onChange }: ModeChoiceProps) {
  const [error, setError] = useState<unknown>();
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  function choose(chosen: Mode) {
    onChange(chosen);
    setError(undefined);
    // One at a time, so that after a run of arrow keys the last choice is the one kept.
    saving.current = saving.current
      .then(() => changeGroup(known, { mode: chosen }))
      .catch(setError);
  }
  return (
    <div class="stack mode-choice">
      <Choice
        label={t("groups:modes.label")}
        hint={t(`groups:modeHints.${mode}`)}
        options={wayOptions(group.ways)}
        value={mode}
        onChange={choose}
      />
      <ErrorNotice error={error} />
    </div>
  );
}
