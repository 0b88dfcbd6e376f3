import "./joining.css";
import { t } from "../i18n";
import { useComputer } from "./LetPhonesJoin";

/** For the owner of a computer on a home network, who alone can change its firewall. */
export function FirewallHelp({ open = false }: { open?: boolean }) {
  const { value: computer } = useComputer();
  if (!computer?.can_change || !computer.public_url) return null;
  const port = new URL(computer.public_url).port || "80";
  return (
    <details class="firewall-help" open={open}>
      <summary>{t("computer:help.title")}</summary>
      <ul>
        <li>{t("computer:help.wifi")}</li>
        <li>
          {t(`computer:help.${computer.system}`)}
          {computer.system === "linux" && (
            <>
              <code>sudo ufw allow {port}/tcp</code>
              <code>sudo firewall-cmd --add-port={port}/tcp</code>
            </>
          )}
        </li>
        <li>{t("computer:help.awake")}</li>
      </ul>
    </details>
  );
}
