import { t, text } from "../i18n";
import type { BoardProps } from "./Board";
import { RuleList } from "./BriefingView";
import { Goals } from "./Goals";
import { Later } from "./Later";

/** The board's words: a column beside the table where there is room, and otherwise around it. */
export function Side({ table, briefing, scenario, players, note, plan }: BoardProps) {
  const opening = briefing.story !== null && table.tricks.length === 0;
  return (
    <div class="board-side">
      <div class="board-brief">
        <Later>
          <Goals table={table} briefing={briefing} scenario={scenario} players={players} />
        </Later>
      </div>
      <div class="board-note">
        <Later>{note || (opening && <p class="story">{text(briefing.story)}</p>)}</Later>
        <Later>{!note && plan}</Later>
      </div>
      {(briefing.story || briefing.rules.length > 0) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section class="board-rules" tabIndex={0} aria-label={t("board:rules")}>
          <div>
            {briefing.story && <p class="story">{text(briefing.story)}</p>}
            <Later>
              <RuleList rules={briefing.rules} />
            </Later>
          </div>
        </section>
      )}
    </div>
  );
}
