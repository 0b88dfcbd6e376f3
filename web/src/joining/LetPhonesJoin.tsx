import { t } from "../i18n";
import { useStore } from "../settings";
import { isRefusal } from "../transport";
import { Button, ErrorNotice, Notice, useAction, useLoad } from "../ui";
import { getComputer, ownerKey, setShared, sharingChanges } from "./owner";

/** `value` is null for anyone but the computer's owner, and undefined until that is known. */
export function useComputer() {
  const changes = useStore(sharingChanges);
  return useLoad(async () => {
    if (!ownerKey()) return null;
    return getComputer().catch((error) => {
      if (isRefusal(error, "bad_token")) return null;
      throw error;
    });
  }, [changes]);
}

export function LetPhonesJoin({ primary, onDone }: { primary?: boolean; onDone?: () => void }) {
  const share = useAction(() => setShared(true).then(onDone));
  return (
    <>
      <Button
        variant={primary ? "primary" : "secondary"}
        icon="phone"
        busy={share.busy}
        onClick={() => share.run()}
      >
        {t("computer:share")}
      </Button>
      <ErrorNotice error={share.error} />
    </>
  );
}

/** Stands in for a link that no other device could open, and leads to one that it can. */
export function NotShared() {
  const { value: computer } = useComputer();
  if (computer === undefined) return null;
  if (computer?.shared) return <Notice kind="warning">{t("computer:noNetwork")}</Notice>;
  if (!computer?.can_change) return <Notice kind="warning">{t("computer:askOwner")}</Notice>;
  return (
    <>
      <Notice>{t("computer:closed")}</Notice>
      <LetPhonesJoin primary />
    </>
  );
}
