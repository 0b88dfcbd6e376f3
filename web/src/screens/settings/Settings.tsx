import { t } from "../../i18n";
import { Card, Page } from "../../ui";
import { SettingsForm } from "./SettingsForm";

export default function Settings() {
  return (
    <Page title={t("settings:title")}>
      <Card>
        <SettingsForm />
      </Card>
    </Page>
  );
}
