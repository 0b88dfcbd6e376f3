import "./print.css";
import type { ComponentChildren } from "preact";
import { Monkey } from "../../../art";
import { BriefingView } from "../../../board/BriefingView";
import { t, text } from "../../../i18n";
import type { Briefing } from "../../../transport";
import { Button } from "../../../ui";

export function PrintButton() {
  return (
    <Button variant="primary" icon="print" onClick={() => print()}>
      {t("workshop:print.print")}
    </Button>
  );
}

interface PaperCardProps {
  briefing: Briefing;
  number?: number;
  /** The level of its heading. */
  heading: "h2" | "h3";
  children?: ComponentChildren;
}

/** A scenario for the real table, with room to tally its games in pencil. */
export function PaperCard({ briefing, number, heading: Heading, children }: PaperCardProps) {
  return (
    <article class="scenario-card">
      <header>
        {number ? <span class="scenario-card-number">{number}</span> : <Monkey monkey="b4" />}
        <Heading>{text(briefing.name)}</Heading>
      </header>
      <BriefingView full briefing={briefing} />
      <p class="scenario-card-tally">
        <span>{t("workshop:print.wins")}</span>
        <span>{t("workshop:print.losses")}</span>
      </p>
      {children}
    </article>
  );
}
