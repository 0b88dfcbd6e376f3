import "./home.css";
import { navigate, type Route, type ScreenProps } from "../../app";
import { Emblem, isEmblem } from "../../art";
import { scenarioTitle } from "../../board/words";
import { playNow } from "../../groups/play";
import { language, t } from "../../i18n";
import { LetPhonesJoin, useComputer } from "../../joining/LetPhonesJoin";
import { changeSettings, useStore } from "../../settings";
import { getRoom, heldRooms } from "../../transport";
import { Button, ErrorNotice, Icon, useAction, useLoad, useTitle } from "../../ui";
import { Hero } from "./Hero";

/** The way back to the latest table of this device, while its game is unfinished. */
function Resume() {
  const [latest] = useStore(heldRooms);
  const { value: room } = useLoad(
    async () => latest && getRoom(latest.code, latest.keys[0]?.token),
    [],
  );
  if (!room || room.phase === "over") return null;
  return (
    <Button href={`#/room/${room.code}`} icon="history">
      {t("home:resume", { title: scenarioTitle(room.briefing, room.number) })}
    </Button>
  );
}

function menuEntries(routes: readonly Route[]) {
  return routes
    .flatMap(({ path, menu }) => (menu && (menu.available?.() ?? true) ? [{ path, ...menu }] : []))
    .sort((a, b) => a.order - b.order);
}

export default function Home({ routes }: ScreenProps) {
  useTitle("");
  const { value: computer } = useComputer();
  const play = useAction(async () => navigate(`/room/${await playNow()}`));
  const entries = menuEntries(routes);
  const other = language.get() === "en" ? "pt-BR" : "en";
  return (
    <main class="home">
      <div class="home-start">
        <Hero />
        <h1>Sambiki</h1>
        <p class="home-tagline">{t("home:tagline")}</p>
        <Button large variant="primary" icon="play" busy={play.busy} onClick={() => play.run()}>
          {t("home:playNow")}
        </Button>
        <p class="muted">{t("home:withPartners")}</p>
        <ErrorNotice error={play.error} />
        <Resume />
        {computer?.can_change && <LetPhonesJoin onDone={() => navigate("/computer")} />}
      </div>
      <div class="home-menus">
        <nav class="home-ways" aria-label={t("home:ways")}>
          {entries
            .filter(({ order }) => order < 50)
            .map(({ path, icon, label, hint }) => (
              <a key={path} class="button home-way" href={`#${path}`}>
                <span class="home-emblem">
                  {isEmblem(icon) ? <Emblem name={icon} /> : <Icon name={icon} />}
                </span>
                <strong>{t(label)}</strong>
                <span class="muted">{t(hint)}</span>
              </a>
            ))}
        </nav>
        <nav class="home-more" aria-label={t("home:more")}>
          {entries
            .filter(({ order }) => order >= 50)
            .map(({ path, icon, label, hint }) => (
              <Button key={path} variant="quiet" href={`#${path}`} icon={icon} title={t(hint)}>
                {t(label)}
              </Button>
            ))}
          <Button
            variant="quiet"
            icon="speech"
            lang={other}
            onClick={() => changeSettings({ language: other })}
          >
            {t("home:otherLanguage")}
          </Button>
        </nav>
      </div>
      <p class="home-credit muted">{t("home:unofficial")}</p>
    </main>
  );
}
