import { SettingsForm } from "../../game/SettingsForm";
import { t } from "../../i18n";
import { Card, Page } from "../../ui";

export default function Settings() {
  return (
    <Page title={t("settings:title")}>
      <Card>
        <SettingsForm />
      </Card>
    </Page>
  );
}
