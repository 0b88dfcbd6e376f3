import { useState } from "preact/hooks";
import { t } from "../i18n";
import { readStored, writeStored } from "../settings";
import { transport } from "../transport";
import { Button, Dialog } from "../ui";
import { ExportButton, GroupLink } from "./copies";
import { type KnownGroup, useKnownGroups } from "./device";

const storageKey = "kept.v1";

/** The IDs of the groups whose offer was answered on this device. */
function answered(): unknown[] {
  const saved = readStored(storageKey);
  return Array.isArray(saved) ? saved : [];
}

/** With no server a link would lead back to the very storage that may be erased. */
function Ways({ known }: { known: KnownGroup }) {
  const way = transport.sharesRooms ? "link" : "file";
  return (
    <>
      <p>{t(`groups:keep.${way}`)}</p>
      {way === "link" ? <GroupLink known={known} /> : <ExportButton known={known} />}
      {!matchMedia("(display-mode: standalone)").matches && (
        <>
          <h3>{t("groups:keep.iphoneTitle")}</h3>
          <p>
            {t("groups:keep.iphone")} {t(`groups:keep.iphoneThen.${way}`)}
          </p>
        </>
      )}
    </>
  );
}

/**
 * For a group that has progress to lose: Safari erases a site's storage after seven days unused,
 * and with it what opens the group. Nothing once answered, or on a device that lacks the group.
 */
export function KeepOffer({ id }: { id: string }) {
  const known = useKnownGroups().find((group) => group.id === id);
  const [open, setOpen] = useState(false);
  if (!known || answered().includes(id)) return null;
  function done() {
    writeStored(storageKey, [...answered(), id]);
    setOpen(false);
  }
  return (
    <>
      <p class="keep-offer">
        <span class="muted">{t("groups:keep.offer")}</span>
        <Button variant="quiet" icon="lock" onClick={() => setOpen(true)}>
          {t("groups:keep.button")}
        </Button>
      </p>
      {open && (
        <Dialog
          title={t("groups:keep.title")}
          onClose={() => setOpen(false)}
          actions={
            <Button variant="primary" onClick={done}>
              {t("groups:keep.done")}
            </Button>
          }
        >
          <Ways known={known} />
        </Dialog>
      )}
    </>
  );
}
