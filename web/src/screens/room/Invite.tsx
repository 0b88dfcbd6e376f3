import { t } from "../../i18n";
import { useSharedAddress } from "../../joining/address";
import { spokenCode } from "../../joining/code";
import { FirewallHelp } from "../../joining/FirewallHelp";
import { NotShared } from "../../joining/LetPhonesJoin";
import { QrCode } from "../../joining/QrCode";
import { CopyField, ErrorNotice } from "../../ui";

/** The three ways into a room: its code, its link and the link's QR code. */
export function Invite({ code }: { code: string }) {
  const { value: address, error, reload } = useSharedAddress();
  const link = address && `${address}#/room/${code}`;
  return (
    <div class="stack">
      <div class="invite">
        {link && <QrCode text={link} label={t("room:invite.qr")} />}
        <div class="invite-words">
          <p class="muted">{t("room:invite.code")}</p>
          <p class="invite-code" translate={false}>
            <span aria-hidden="true">{spokenCode(code)}</span>
            <span class="visually-hidden">{[...code].join(" ")}</span>
          </p>
          {address && (
            <p class="muted">
              {t("room:invite.how", { address: address.replace(/^http:\/\/|\/$/g, "") })}
            </p>
          )}
        </div>
      </div>
      {link && <CopyField label={t("room:invite.link")} value={link} />}
      {address === null ? <NotShared /> : <FirewallHelp />}
      <ErrorNotice error={error} onRetry={reload} />
    </div>
  );
}
