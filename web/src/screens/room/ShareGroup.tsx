import { useState } from "preact/hooks";
import { knownGroup } from "../../groups";
import { t } from "../../i18n";
import { Button, Dialog } from "../../ui";
import { SecretLink } from "./seatDialogs";
import { others, type Sitting } from "./sitting";

/** Lets guests keep the room's group. Only a device that has its secret can give it to them. */
export function ShareGroup({ sitting }: { sitting: Sitting }) {
  const [open, setOpen] = useState(false);
  const { challenge } = sitting.state;
  const group = challenge ? { id: challenge.group, name: challenge.name } : sitting.state.group;
  if (!group || sitting.held.length === 0 || others(sitting).length === 0) return null;
  const known = knownGroup(group.id);
  const { name } = group;
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        {t(known ? "room:group.share" : "room:group.keep")}
      </Button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          {known ? (
            <SecretLink
              path={`/group-link/${known.id}/${known.secret}`}
              text={t("room:group.scan")}
              qr={t("room:group.qr")}
              label={t("groups:settings.link")}
              hint={t("groups:settings.linkHint")}
            />
          ) : (
            <p>{t("room:group.ask", { name })}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
