import { t } from "../../i18n";
import { FirewallHelp } from "../../joining/FirewallHelp";
import { NotShared, useComputer } from "../../joining/LetPhonesJoin";
import { setShared } from "../../joining/owner";
import { QrCode } from "../../joining/QrCode";
import type { Computer } from "../../transport";
import { Button, Card, CopyField, ErrorNotice, Loading, Notice, Page, useAction } from "../../ui";
import { ServedGroups } from "./ServedGroups";

function Phones({ computer }: { computer: Computer }) {
  const stop = useAction(() => setShared(false));
  const address = computer.public_url;
  return (
    <Card title={t("computer:phones")}>
      {address ? (
        <>
          <p>{t("computer:scan")}</p>
          <QrCode text={address} label={t("computer:qr")} />
          <CopyField label={t("computer:address")} value={address} />
          <Button variant="primary" icon="people" href="#/together">
            {t("together:host.title")}
          </Button>
          <FirewallHelp open />
        </>
      ) : (
        <NotShared />
      )}
      {computer.shared && computer.can_change && (
        <>
          <p class="muted">{t("computer:until")}</p>
          <ErrorNotice error={stop.error} />
          <Button icon="lock" busy={stop.busy} onClick={() => stop.run()}>
            {t("computer:stop")}
          </Button>
        </>
      )}
    </Card>
  );
}

export default function ComputerScreen() {
  const { value: computer, error, reload } = useComputer();
  return (
    <Page class="computer" title={t("computer:title")}>
      <ErrorNotice error={error} onRetry={reload} />
      {computer === undefined && !error && <Loading />}
      {computer === null && <Notice>{t("computer:notOwner")}</Notice>}
      {computer && (
        <>
          <Phones computer={computer} />
          <ServedGroups />
        </>
      )}
    </Page>
  );
}
