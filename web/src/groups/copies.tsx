/** The two ways to have a group outside this browser. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { type GroupKey, getServer } from "../transport";
import { Button, CopyField, downloadFile, ErrorNotice, Notice, useAction, useLoad } from "../ui";
import { exportGroup } from "./calls";
import type { KnownGroup } from "./device";

/** A name for a group's exported file that every system accepts. */
export function exportFileName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["group"];
  return `sambiki-${words.join("-")}.json`;
}

export function ExportButton({ known }: { known: KnownGroup }) {
  const [shortened, setShortened] = useState(false);
  const download = useAction(async () => {
    const save = await exportGroup(known);
    downloadFile(exportFileName(known.name), JSON.stringify(save));
    setShortened("games_left_out" in save);
  });
  return (
    <>
      <ErrorNotice error={download.error} />
      {shortened && <Notice kind="warning">{t("groups:settings.exportShortened")}</Notice>}
      <Button icon="download" busy={download.busy} onClick={download.run}>
        {t("groups:settings.export")}
      </Button>
    </>
  );
}

/** The screen that a group's link leads to, from a paste of it with any words around it. */
export function linkedPath(pasted: string): string | undefined {
  return /#(\/group-link\/[\w-]+\/[\w-]+)/.exec(pasted)?.[1];
}

export function GroupLink({ known }: { known: GroupKey }) {
  const server = useLoad(getServer, []).value;
  const root = server?.public_url ?? location.origin + location.pathname;
  return (
    <CopyField
      label={t("groups:settings.link")}
      hint={t("groups:settings.linkHint")}
      value={`${root}#/group-link/${known.id}/${known.secret}`}
    />
  );
}
