import { askForShakes, canBuzz, shakesNeedLeave } from "../board";
import { ownName, t } from "../i18n";
import { changeSettings, type Settings, settingChoices, useSettings } from "../settings";
import { Button, Choice } from "../ui";

/** Every setting that this device can heed; each takes effect as it is pressed. */
export function SettingsForm() {
  const current = useSettings();
  const names = Object.keys(settingChoices) as (keyof Settings)[];
  const choice = (name: keyof Settings) => (
    <Choice<string>
      key={name}
      label={t(`settings:${name}.label`)}
      hint={name === "bots" || name === "throwing" ? t(`settings:${name}.hint`) : undefined}
      options={settingChoices[name].map((value) => ({
        value,
        label:
          name === "language" && value !== "auto" ? ownName(value) : t(`settings:${name}.${value}`),
      }))}
      value={current[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
  return (
    <>
      {names.filter((name) => name !== "buzz" || canBuzz()).map(choice)}
      {shakesNeedLeave() && (
        <Button icon="phone" onClick={askForShakes}>
          {t("settings:shake")}
        </Button>
      )}
    </>
  );
}
