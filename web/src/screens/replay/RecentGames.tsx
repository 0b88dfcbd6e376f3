import "./replay.css";
import { Monkey } from "../../art";
import { language, t, text } from "../../i18n";
import { recentGames } from "../../replays/recent";
import { Card } from "../../ui";

const when = (at: number) =>
  new Date(at).toLocaleString(language.get(), { dateStyle: "medium", timeStyle: "short" });

export function RecentGames() {
  const games = recentGames();
  return (
    <Card title={t("replay:recent.title")}>
      {games.length === 0 && (
        <p class="recent-game">
          <Monkey monkey="g1" />
          {t("replay:recent.none")}
        </p>
      )}
      {games.map(({ id, name, won, at, practice }) => (
        <a key={id} class="button recent-game" href={`#/replay/${encodeURIComponent(id)}`}>
          <Monkey monkey={won ? "b3" : "g1"} />
          <span>
            <strong>{practice ? t("game:practice", { title: text(name) }) : text(name)}</strong>
            <span class="muted">
              {t(`replay:recent.${won ? "won" : "lost"}`, { when: when(at) })}
            </span>
          </span>
        </a>
      ))}
    </Card>
  );
}
