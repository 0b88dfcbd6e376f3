/** A scenario with house rules is played with the box, and scored in a group's own campaign. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button, type ButtonProps, Notice } from "../../ui";
import { CampaignDialog } from "./CampaignDialog";
import type { Design } from "./scenario";

export function ScorepadButton({ design, ...look }: { design: Design } & ButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} icon="scorepad" onClick={() => setOpen(true)}>
        {t("house:score")}
      </Button>
      {open && <CampaignDialog design={design} onClose={() => setOpen(false)} />}
    </>
  );
}

/** `source` is a draft's ID or a campaign number, where there is one to print. */
export function ForTheTable({ design, source }: { design: Design; source?: string }) {
  return (
    <>
      <Notice>{t("house:why")}</Notice>
      <div class="row">
        <ScorepadButton design={design} />
        {source && (
          <Button icon="print" href={`#/workshop/card/${source}`}>
            {t("workshop:print.card")}
          </Button>
        )}
      </div>
    </>
  );
}
