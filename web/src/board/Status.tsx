import { Banana, Mark, parseMonkey } from "../art";
import { t } from "../i18n";
import type { Table } from "../transport";
import { restingTrick } from "./changes";

/** The round, the led colour and the bananas. */
export function Status({ table }: { table: Table }) {
  const { bananas } = table;
  const led = table.led ?? parseMonkey(restingTrick(table)?.plays[0]?.monkey ?? "").fur;
  const round = restingTrick(table) ? table.tricks.length : table.round;
  const usable = bananas.uses.length > 0;
  return (
    <div class="status">
      <p class="status-round">{t("board:round", { round })}</p>
      <p class="status-led" data-led={led}>
        {led ? (
          <>
            <Mark fur={led} />
            {t(`board:led.${led}`)}
          </>
        ) : (
          t("board:led.none")
        )}
      </p>
      {usable && (
        <p
          class="status-bananas"
          role="img"
          aria-label={t("board:bananas", { count: bananas.spendable })}
          title={t("board:bananas", { count: bananas.spendable })}
        >
          {Array.from({ length: bananas.spendable || 1 }, (_, index) => (
            <Banana key={index} spent={bananas.spendable === 0} />
          ))}
        </p>
      )}
    </div>
  );
}
