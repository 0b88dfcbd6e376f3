import "./computer.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { useSharedAddress } from "../../joining/address";
import { NotShared } from "../../joining/LetPhonesJoin";
import { getServedGroups } from "../../joining/owner";
import { QrCode } from "../../joining/QrCode";
import type { ServedGroup } from "../../transport";
import { Button, Card, CopyField, Dialog, ErrorNotice, useLoad } from "../../ui";

const linkTo = ({ id, secret }: ServedGroup) => `#/group-link/${id}/${secret}`;

function ToPhone({ group, onClose }: { group: ServedGroup; onClose: () => void }) {
  const { value: address, error, reload } = useSharedAddress();
  const link = address && address + linkTo(group);
  return (
    <Dialog title={group.name} onClose={onClose}>
      {link && (
        <>
          <p>{t("computer:groups.scan")}</p>
          <QrCode text={link} label={t("computer:groups.qr")} />
          <CopyField
            label={t("groups:settings.link")}
            hint={t("groups:settings.linkHint")}
            value={link}
          />
        </>
      )}
      {address === null && <NotShared />}
      <ErrorNotice error={error} onRetry={reload} />
    </Dialog>
  );
}

/** A browser may forget a group's only secret. The computer still has the group. */
export function ServedGroups() {
  const { value: groups, error, reload } = useLoad(getServedGroups, []);
  const [sending, setSending] = useState<ServedGroup>();
  return (
    <Card title={t("computer:groups.title")}>
      <p>{t(groups?.length === 0 ? "computer:groups.none" : "computer:groups.text")}</p>
      <ErrorNotice error={error} onRetry={reload} />
      <ul class="plain-list served-groups">
        {groups?.map((group) => (
          <li key={group.id} class="row">
            <div>
              <strong>{group.name}</strong>
              <p class="muted">{t("groups:games.total", { count: group.games })}</p>
            </div>
            <Button href={linkTo(group)}>{t("computer:groups.open")}</Button>
            <Button icon="phone" onClick={() => setSending(group)}>
              {t("computer:groups.send")}
            </Button>
          </li>
        ))}
      </ul>
      {sending && <ToPhone group={sending} onClose={() => setSending(undefined)} />}
    </Card>
  );
}
