import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type KnownGroup, moveOwnScenario, replaceOwnScenario } from "../../groups";
import { t, text } from "../../i18n";
import type { OwnCampaign, OwnScenario } from "../../transport";
import {
  Button,
  Dialog,
  downloadFile,
  ErrorNotice,
  FileButton,
  openFile,
  toast,
  useAction,
} from "../../ui";

interface RowsProps {
  known: KnownGroup;
  own: OwnCampaign;
  onChange: (own: OwnCampaign) => void;
  onRemove: (file: string) => void;
}

function Replace(props: RowsProps & { scenario: OwnScenario; onClose: () => void }) {
  const { known, scenario, onChange, onClose } = props;
  const replace = useAction(async ([file]: [File, ...File[]]) => {
    onChange(await openFile("scenario", file, () => replaceOwnScenario(known, scenario.id, file)));
    onClose();
    toast(t("groups:settings.saved"));
  });
  return (
    <Dialog
      title={t("groups:own.replace", { name: text(scenario.name) })}
      onClose={onClose}
      actions={
        <FileButton variant="primary" busy={replace.busy} onFiles={replace.run}>
          {t("groups:own.chooseFile")}
        </FileButton>
      }
    >
      <p>{t("groups:own.winsRule")}</p>
      <ErrorNotice error={replace.error} />
    </Dialog>
  );
}

function FileButtons({ own, onRemove, name }: RowsProps & { name: string }) {
  const contents = own.files.find((file) => file.name === name)?.text ?? "";
  return (
    <>
      <Button
        icon="download"
        label={t("groups:own.download", { name })}
        onClick={() => downloadFile(name, contents, "application/toml")}
      />
      <Button
        variant="danger"
        icon="trash"
        label={t("groups:own.remove", { name })}
        onClick={() => onRemove(name)}
      />
    </>
  );
}

/** The scenarios in their order, after the file of chapters if there is one. */
export function OwnRows(props: RowsProps) {
  const { known, own, onChange } = props;
  const [replacing, setReplacing] = useState<OwnScenario>();
  const pressed = useRef<HTMLElement | null>(null);
  const move = useAction(async ({ id }: OwnScenario, number: number, button: HTMLElement) => {
    const moved = await moveOwnScenario(known, id, number);
    pressed.current = button;
    onChange(moved);
  });
  // A row that moves loses the focus.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  }, [own]);

  function moveButton(scenario: OwnScenario, icon: "up" | "down", number: number) {
    const possible = number >= 1 && number <= own.scenarios.length;
    return (
      <Button
        icon={icon}
        label={t(`groups:own.${icon}`, { name: text(scenario.name) })}
        aria-disabled={!possible}
        onClick={(press) =>
          possible && press.detail < 2 && move.run(scenario, number, press.currentTarget)
        }
      />
    );
  }
  const manifest = own.files.find(({ name }) => !own.scenarios.some(({ file }) => file === name));
  return (
    <>
      <ErrorNotice error={move.error} />
      <ul class="plain-list group-rows">
        {manifest && (
          <li class="own-file">
            <div>
              <strong>{t("groups:own.manifest")}</strong>
              <p class="muted">{manifest.name}</p>
            </div>
            <span class="own-buttons">
              <FileButtons {...props} name={manifest.name} />
            </span>
          </li>
        )}
        {own.scenarios.map((scenario) => (
          <li key={scenario.id} class="own-file">
            <div>
              <strong>
                {scenario.number}. {text(scenario.name)}
              </strong>
              <p class="muted">{scenario.file}</p>
            </div>
            <span class="own-buttons">
              {moveButton(scenario, "up", scenario.number - 1)}
              {moveButton(scenario, "down", scenario.number + 1)}
              <Button
                icon="pencil"
                label={t("groups:own.edit", { name: text(scenario.name) })}
                href={`#/workshop/own/${known.id}/${scenario.id}`}
              />
              <Button
                icon="upload"
                label={t("groups:own.replace", { name: text(scenario.name) })}
                onClick={() => setReplacing(scenario)}
              />
              <FileButtons {...props} name={scenario.file} />
            </span>
          </li>
        ))}
      </ul>
      {replacing && (
        <Replace {...props} scenario={replacing} onClose={() => setReplacing(undefined)} />
      )}
    </>
  );
}
