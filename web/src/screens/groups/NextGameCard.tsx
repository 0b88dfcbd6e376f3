import type { ComponentChildren } from "preact";
import { BriefingView } from "../../board";
import { BananaPool, hasHouseRules } from "../../groups";
import { t, text } from "../../i18n";
import type { Group, NextGame } from "../../transport";
import { Card, Notice } from "../../ui";

interface NextGameCardProps {
  group: Group;
  next: NextGame;
  /** It is played with the box, so the rules say how. */
  atTable?: boolean;
  children?: ComponentChildren;
}

/** The next game's story, goals, rules and bananas. */
export function NextGameCard({ group, next, atTable, children }: NextGameCardProps) {
  const { number, briefing } = next;
  const full = hasHouseRules(briefing) || (atTable && briefing.rules.some((rule) => rule.pieces));
  return (
    <Card title={t("groups:scenarioNamed", { number, name: text(briefing.name) })}>
      {next.new_run && <Notice>{t("groups:play.newRun")}</Notice>}
      <BriefingView briefing={briefing} full={full} />
      <p class="row">
        {t("groups:play.pool")} <BananaPool count={next.bananas} />
      </p>
      {next.bananas > 0 && next.spendable === 0 && (
        <p class="muted">{t("groups:play.unspendable")}</p>
      )}
      {children}
      {group.campaign.id === "builtin" && <p class="muted">{t("groups:ours")}</p>}
    </Card>
  );
}
