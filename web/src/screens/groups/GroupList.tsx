import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { Portrait } from "../../art";
import {
  changeGroup,
  createGroup,
  getGroup,
  importGroup,
  isLostGroup,
  type KnownGroup,
  standingIn,
  useKnownGroups,
} from "../../groups";
import { t } from "../../i18n";
import { transport } from "../../transport";
import {
  Button,
  Card,
  ErrorNotice,
  FileButton,
  Icon,
  openFile,
  Page,
  toast,
  useAction,
  useLoad,
} from "../../ui";
import { groupHref } from "./groupScreen";
import { NameInput } from "./NameInput";
import { freeName } from "./names";
import { PasteLink } from "./PasteLink";

function GroupRow({ known }: { known: KnownGroup }) {
  const { value: group, error } = useLoad(() => getGroup(known), [known.id]);
  const number = group && standingIn(group).way.continues && standingIn(group).number;
  const facts = group && [
    t(`groups:modes.${group.mode}`),
    number && t("groups:scenario", { number }),
    standingIn(group).finished &&
      t("groups:standing.finished", { count: standingIn(group).scenarios }),
    t("groups:games.total", { count: group.games }),
  ];
  return (
    <li>
      <a class="group-row" href={groupHref(known)}>
        <Portrait of={[...known.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 3} />
        <div>
          <strong>{group?.name ?? known.name}</strong>
          <p class="muted">
            {isLostGroup(error) ? t("groups:list.lost") : facts?.filter(Boolean).join(" · ")}
          </p>
        </div>
        <Icon name="next" />
      </a>
    </li>
  );
}

export default function GroupList() {
  const groups = useKnownGroups();
  const [name, setName] = useState("");
  const taken = groups.map((group) => group.name);
  const create = useAction(async () => {
    navigate(`/group/${(await createGroup(freeName(name.trim(), taken))).id}`);
  });
  const bring = useAction(async (file: File) => {
    const known = await openFile("group", file, importGroup);
    const free = freeName(known.name, taken);
    if (free !== known.name) await changeGroup(known, { name: free });
    toast(t("groups:list.imported", { name: free }));
    navigate(`/group/${known.id}`);
  });
  function submit(event: Event) {
    event.preventDefault();
    create.run();
  }
  return (
    <Page class="group-page" title={t("groups:list.title")}>
      <p>{t("groups:list.intro")}</p>
      {groups.length > 0 && (
        <ul class="plain-list group-rows">
          {groups.map((known) => (
            <GroupRow key={known.id} known={known} />
          ))}
        </ul>
      )}
      <Card title={t("groups:list.new")}>
        <form class="stack" onSubmit={submit}>
          <NameInput required label={t("groups:list.name")} value={name} onChange={setName} />
          <ErrorNotice error={create.error} />
          <Button type="submit" variant="primary" icon="plus" busy={create.busy}>
            {t("groups:list.create")}
          </Button>
        </form>
      </Card>
      {transport.sharesRooms && <PasteLink />}
      <Card title={t("groups:list.importTitle")}>
        <p>{t("groups:list.importText")}</p>
        <ErrorNotice error={bring.error} />
        <FileButton busy={bring.busy} onFiles={([file]) => bring.run(file)}>
          {t("groups:list.import")}
        </FileButton>
      </Card>
    </Page>
  );
}
