import type { ComponentChildren } from "preact";
import { errorText, t } from "../i18n";
import { useLineIsBack } from "../transport/outage";
import { Button } from "./Button";
import { Icon } from "./Icon";

const icons = { info: "info", success: "check", warning: "warning", error: "warning" } as const;

interface NoticeProps {
  kind?: keyof typeof icons;
  /** A button that deals with it. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ kind = "info", action, children }: NoticeProps) {
  return (
    <div class={`notice notice-${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon name={icons[kind]} />
      <div class="notice-text">{children}</div>
      {action}
    </div>
  );
}

/** A failure in the player's language; nothing while there is none. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const lineIsBack = useLineIsBack(error);
  if (!error) return null;
  return (
    <Notice
      kind={lineIsBack ? "warning" : "error"}
      action={onRetry && <Button onClick={onRetry}>{t("common:retry")}</Button>}
    >
      {lineIsBack ? t("common:lineIsBack") : errorText(error)}
    </Notice>
  );
}

export function Loading({ label }: { label?: string }) {
  return (
    <p class="loading" role="status">
      <span class="spinner" />
      {label ?? t("common:loading")}
    </p>
  );
}
