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

/** What is done less often: downloading or removing a file, and replacing a scenario's. */
function FileDialog(props: RowsProps & { name: string; onClose: () => void }) {
  const { known, own, name, onChange, onRemove, onClose } = props;
  const scenario = own.scenarios.find(({ file }) => file === name);
  const contents = own.files.find((file) => file.name === name)?.text ?? "";
  const replace = useAction(async (id: string, file: File) => {
    onChange(await openFile("scenario", file, () => replaceOwnScenario(known, id, file)));
    onClose();
    toast(t("groups:settings.saved"));
  });
  function remove() {
    onClose();
    onRemove(name);
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Button icon="download" onClick={() => downloadFile(name, contents, "application/toml")}>
        {t("groups:own.download")}
      </Button>
      {scenario && (
        <>
          <FileButton busy={replace.busy} onFiles={([file]) => replace.run(scenario.id, file)}>
            {t("groups:own.replace")}
          </FileButton>
          <p class="muted">{t("groups:own.winsRule")}</p>
          <ErrorNotice error={replace.error} />
        </>
      )}
      <Button variant="danger" icon="trash" onClick={remove}>
        {t("groups:own.removeButton")}
      </Button>
    </Dialog>
  );
}

/** The scenarios in their order, after the file of chapters if there is one. */
export function OwnRows(props: RowsProps) {
  const { known, own, onChange } = props;
  const [opened, setOpened] = useState<string>();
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
  const fileButton = (name: string) => (
    <Button aria-label={t("groups:own.fileNamed", { name })} onClick={() => setOpened(name)}>
      {t("groups:own.file")}
    </Button>
  );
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
            <span class="own-buttons">{fileButton(manifest.name)}</span>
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
              {fileButton(scenario.file)}
            </span>
          </li>
        ))}
      </ul>
      {opened && <FileDialog {...props} name={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
