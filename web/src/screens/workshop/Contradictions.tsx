import { list, t } from "../../i18n";
import { Notice } from "../../ui";

/** Goals by their positions, as people count them: "1 and 3". */
export const goalNumbers = (goals: readonly number[]) => list(goals.map((goal) => `${goal + 1}`));

/** `tasks`: the positions are of tasks, not of goals. */
export function Contradictions({ found, tasks }: { found: readonly number[][]; tasks?: boolean }) {
  const key = tasks ? "workshop:impossibleTask" : "workshop:contradiction";
  return (
    <>
      {found.map((goals) => (
        <Notice key={goals.join()} kind="warning">
          {t(key, { count: goals.length, goals: goalNumbers(goals) })}
        </Notice>
      ))}
    </>
  );
}
