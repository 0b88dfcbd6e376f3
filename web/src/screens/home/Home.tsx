import "./home.css";
import { navigate, type Route, type ScreenProps } from "../../app";
import { Emblem, isEmblem } from "../../art";
import { LANGUAGES, language, ownName, t } from "../../i18n";
import { LetPhonesJoin, useComputer } from "../../joining/LetPhonesJoin";
import { changeSettings } from "../../settings";
import { Button, Icon, useTitle } from "../../ui";
import { Hero } from "./Hero";
import { PlayNow } from "./PlayNow";
import { Resume } from "./Resume";

function menuEntries(routes: readonly Route[]) {
  return routes
    .flatMap(({ path, menu }) => (menu && (menu.available?.() ?? true) ? [{ path, ...menu }] : []))
    .sort((a, b) => a.order - b.order);
}

export default function Home({ routes }: ScreenProps) {
  useTitle("");
  const { value: computer } = useComputer();
  const entries = menuEntries(routes);
  return (
    <main class="home">
      <div class="home-start">
        <Hero />
        <h1>Sambiki</h1>
        <p class="home-tagline">{t("home:tagline")}</p>
        <PlayNow />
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
          {LANGUAGES.filter((tag) => tag !== language.get()).map((tag) => (
            <Button
              key={tag}
              variant="quiet"
              icon="speech"
              lang={tag}
              onClick={() => changeSettings({ language: tag })}
            >
              {ownName(tag)}
            </Button>
          ))}
        </nav>
      </div>
      <p class="home-credit muted">{t("home:unofficial")}</p>
    </main>
  );
}
