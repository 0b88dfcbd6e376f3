/** The two ways to have a group outside this browser. */

import { t } from "../i18n";
import { getServer } from "../transport";
import { Button, CopyField, downloadFile, ErrorNotice, useAction, useLoad } from "../ui";
import { exportGroup } from "./calls";
import type { KnownGroup } from "./device";
import type { GroupKey } from "./types";

/** A name for a group's exported file that every system accepts. */
export function exportFileName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["group"];
  return `sambiki-${words.join("-")}.json`;
}

export function ExportButton({ known }: { known: KnownGroup }) {
  const download = useAction(async () => {
    downloadFile(exportFileName(known.name), JSON.stringify(await exportGroup(known)));
  });
  return (
    <>
      <ErrorNotice error={download.error} />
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
