import { t } from "../../i18n";
import { Button, Dialog, ErrorNotice, useAction } from "../../ui";

interface ConfirmProps {
  title: string;
  text: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something that cannot be taken back. It stays open if that fails. */
export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps) {
  const { run, busy, error } = useAction(() => onConfirm().then(onClose));
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("common:cancel")}</Button>
          <Button variant="danger" busy={busy} onClick={run}>
            {action}
          </Button>
        </>
      }
    >
      <p>{text}</p>
      <ErrorNotice error={error} />
    </Dialog>
  );
}
