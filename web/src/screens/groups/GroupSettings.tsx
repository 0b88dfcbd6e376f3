import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { changeGroup, deleteGroup, ExportButton, GroupLink } from "../../groups";
import { t } from "../../i18n";
import { type BySeat, SEATS, transport } from "../../transport";
import { Button, Card, ErrorNotice, Page, toast, useAction } from "../../ui";
import { Confirm } from "./Confirm";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";
import { NameInput } from "./NameInput";

function Names({ known, group, show }: GroupProps) {
  const [name, setName] = useState(group.name);
  const [players, setPlayers] = useState<string[]>(group.players);
  const save = useAction(async () => {
    const trimmed = players.map((player) => player.trim()) as BySeat<string>;
    show(await changeGroup(known, { name, players: trimmed }));
    toast(t("groups:settings.saved"));
  });
  function submit(event: Event) {
    event.preventDefault();
    save.run();
  }
  return (
    <Card title={t("groups:settings.names")}>
      <form class="stack" onSubmit={submit}>
        <NameInput required label={t("groups:list.name")} value={name} onChange={setName} />
        <div class="group-players">
          {SEATS.map((seat) => (
            <NameInput
              key={seat}
              label={t("groups:player", { number: seat + 1 })}
              value={players[seat] ?? ""}
              onChange={(typed) => setPlayers((all) => all.map((p, i) => (i === seat ? typed : p)))}
            />
          ))}
        </div>
        <p class="muted">{t("groups:settings.playersHint")}</p>
        <ErrorNotice error={save.error} />
        <Button type="submit" variant="primary" busy={save.busy}>
          {t("groups:settings.save")}
        </Button>
      </form>
    </Card>
  );
}

function GroupSettings(props: GroupProps) {
  const { known, group } = props;
  const [deleting, setDeleting] = useState(false);
  async function remove() {
    await deleteGroup(known);
    navigate("/groups", { replace: true });
  }
  const rolls = Object.values(group.rolls ?? {}).reduce((sum: number, n) => sum + Number(n), 0);
  return (
    <Page class="group-page" title={t("groups:settings.title")} back={groupHref(group)}>
      <Names {...props} />
      <Card title={t("groups:settings.odds")}>
        <p>
          {group.rolls
            ? t("groups:settings.oddsCounted", { count: rolls })
            : t("groups:settings.oddsAssumed")}
        </p>
        <Button icon="dice" href={`#/odds?group=${group.id}`}>
          {t("groups:settings.oddsCount")}
        </Button>
      </Card>
      <Card title={t("groups:settings.keep")}>
        <p>{t("groups:settings.exportText")}</p>
        <ExportButton known={known} />
        {transport.sharesRooms && <GroupLink known={known} />}
      </Card>
      <Button variant="danger" icon="trash" onClick={() => setDeleting(true)}>
        {t("groups:settings.delete")}
      </Button>
      {deleting && (
        <Confirm
          title={t("groups:settings.deleteTitle", { name: group.name })}
          text={t("groups:settings.deleteText")}
          action={t("groups:settings.delete")}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
  );
}

export default groupScreen(GroupSettings);
