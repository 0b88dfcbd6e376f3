import { list, t } from "../../i18n";
import { Notice } from "../../ui";

/** Goals by their positions, as people count them: "1 and 3". */
export const goalNumbers = (goals: readonly number[]) => list(goals.map((goal) => `${goal + 1}`));

export function Contradictions({ found }: { found: readonly number[][] }) {
  return (
    <>
      {found.map((goals) => (
        <Notice key={goals.join()} kind="warning">
          {t("workshop:contradiction", { count: goals.length, goals: goalNumbers(goals) })}
        </Notice>
      ))}
    </>
  );
}
