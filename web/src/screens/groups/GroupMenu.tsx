import { useState } from "preact/hooks";
import { GroupStanding, standingIn, startOver } from "../../groups";
import { t } from "../../i18n";
import type { Mode } from "../../transport";
import { Button, Dialog, type IconName } from "../../ui";
import { Confirm } from "./Confirm";
import { type GroupProps, groupHref } from "./groupScreen";
import { ModeChoice } from "./ModeChoice";

const links: readonly { path: string; icon: IconName; label: string }[] = [
  { path: "/games", icon: "history", label: "groups:games.title" },
  { path: "/scorepad", icon: "scorepad", label: "groups:menu.scorepad" },
  { path: "/campaign", icon: "pencil", label: "groups:own.title" },
  { path: "/settings", icon: "settings", label: "groups:settings.title" },
];

interface GroupMenuProps extends GroupProps {
  mode: Mode;
  onMode: (mode: Mode) => void;
  onClose: () => void;
}

/** All that a group can do from its map, but playing on. */
export function GroupMenu({ mode, onMode, onClose, ...props }: GroupMenuProps) {
  const { known, group, show } = props;
  const [asking, setAsking] = useState(false);
  const standing = standingIn(group, mode);
  const { way, number, finished, bananas, points, streak } = standing;
  const fresh = number === 1 && !streak && bananas === 3 && (points ?? 3) === 3;
  return (
    <>
      <Dialog title={t("groups:map.more")} onClose={onClose}>
        <ModeChoice {...props} mode={mode} onChange={onMode} />
        <GroupStanding group={standing} />
        <div class="group-links">
          {links.map(({ path, icon, label }) => (
            <Button key={path} icon={icon} href={groupHref(group, path)}>
              {t(label)}
            </Button>
          ))}
          <Button icon="chart" href="#/record">
            {t("challenges:record.title")}
          </Button>
          <Button icon="people" href="#/groups">
            {t("groups:map.switch")}
          </Button>
          {way.continues && !fresh && !finished && (
            <Button icon="again" onClick={() => setAsking(true)}>
              {t("groups:startOver.button")}
            </Button>
          )}
        </div>
      </Dialog>
      {asking && (
        <Confirm
          title={t("groups:startOver.title")}
          text={t("groups:startOver.text", { mode: t(`groups:modes.${mode}`) })}
          action={t("groups:startOver.button")}
          onConfirm={() => startOver(known, mode).then(show).then(onClose)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
