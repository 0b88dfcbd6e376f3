import { navigate, type ScreenProps } from "../../app";
import { t } from "../../i18n";
import { adoptOwnerKey } from "../../joining/owner";
import { isRefusal } from "../../transport";
import { ErrorNotice, Loading, Notice, Page, useLoad } from "../../ui";

/** The address that the program opens. Its key leaves the address bar as soon as it is kept. */
export default function OwnerLink({ params: { key = "" } }: ScreenProps) {
  const { error, reload } = useLoad(async () => {
    await adoptOwnerKey(key);
    navigate("/", { replace: true });
  }, [key]);
  if (!error) return <Loading />;
  return (
    <Page title={t("computer:title")}>
      {isRefusal(error, "bad_token") ? (
        <Notice kind="warning">{t("computer:wrongKey")}</Notice>
      ) : (
        <ErrorNotice error={error} onRetry={reload} />
      )}
    </Page>
  );
}
