import { ownName, t } from "../i18n";
import { changeSettings, type Settings, settingChoices, useSettings } from "../settings";
import { Choice } from "../ui";

/** Every setting; each takes effect as it is pressed. */
export function SettingsForm() {
  const current = useSettings();
  return (Object.keys(settingChoices) as (keyof Settings)[]).map((name) => (
    <Choice<string>
      key={name}
      label={t(`settings:${name}.label`)}
      hint={name === "bots" ? t("settings:bots.hint") : undefined}
      options={settingChoices[name].map((value) => ({
        value,
        label:
          name === "language" && value !== "auto" ? ownName(value) : t(`settings:${name}.${value}`),
      }))}
      value={current[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  ));
}
