import { t } from "../../i18n";
import type { Connection } from "../../transport";

/** Always in the page, because a live region announces only what changes inside it. */
export function ConnectionBanner({ connection }: { connection: Connection }) {
  return (
    <div class="connection" role="status">
      {connection === "lost" && (
        <p>
          <span class="spinner" />
          {t("room:connectionLost")}
        </p>
      )}
    </div>
  );
}
