import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { percent, t, text } from "../../../i18n";
import { Button, Card, classes, toast } from "../../../ui";
import { More } from "../controls";
import { whole } from "../figures";
import { spanText, TABLES } from "./Gauge";
import type { Gauged } from "./useGauge";
import type { Rules, Version } from "./versions";

const fewVersions = 5;

/** The sentences that `version` gained and lost against the one measured before it. */
function Changes({ version, before }: { version: Version; before: Version | undefined }) {
  const english = (line: Version["lines"][number]) => (typeof line === "string" ? line : line.en);
  const only = (of: Version | undefined, other: Version | undefined) =>
    (of?.lines ?? []).filter((line) => !other?.lines.map(english).includes(english(line)));
  const [gained, lost] = [only(version, before), only(before, version)];
  return (
    <>
      {gained.map((line, index) => (
        <p key={index}>
          {before && "+ "}
          {text(line)}
        </p>
      ))}
      {lost.map((line, index) => (
        <p key={index} class="muted">
          <span class="visually-hidden">{t("gauge:versions.without")} </span>
          <s>{text(line)}</s>
        </p>
      ))}
      {gained.length + lost.length === 0 && <p class="muted">{t("gauge:versions.sameWords")}</p>}
      {version.counted && <p class="muted">{t("gauge:versions.counted")}</p>}
    </>
  );
}

interface VersionsProps {
  gauged: Gauged;
  onRestore: (rules: Rules) => void;
}

function Versions({ gauged: { versions, present }, onRestore }: VersionsProps) {
  const [all, setAll] = useState(false);
  function restore({ rules, number }: Version) {
    onRestore(rules);
    toast(t("gauge:versions.restored", { number }));
  }
  return (
    <>
      <table class="versions">
        <caption>{t("gauge:versions.title")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("gauge:versions.version")}</th>
            {TABLES.map((table) => (
              <th key={table} scope="col">
                {t(`gauge:table.${table}`)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        {versions.slice(0, all ? undefined : fewVersions).map((version, index) => (
          <tbody key={version.number} class={classes(version === present && "versions-present")}>
            <tr>
              <th scope="row">
                {version.number}
                {version === present && <small> {t("gauge:versions.now")}</small>}
              </th>
              {TABLES.map((table) => (
                <td key={table}>
                  <strong>{percent(version[table].win_rate)}</strong>{" "}
                  <small class="muted">({spanText(version[table])})</small>
                </td>
              ))}
              <td>
                <Button
                  variant="quiet"
                  icon="undo"
                  label={t("gauge:versions.restore", { number: version.number })}
                  aria-disabled={version === present}
                  onClick={() => version !== present && restore(version)}
                />
              </td>
            </tr>
            <tr>
              <td colSpan={4} class="versions-words">
                <Changes version={version} before={versions[index + 1]} />
              </td>
            </tr>
          </tbody>
        ))}
      </table>
      {!all && versions.length > fewVersions && (
        <Button variant="quiet" icon="down" onClick={() => setAll(true)}>
          {t("gauge:versions.all", { versions: versions.length })}
        </Button>
      )}
    </>
  );
}

/** What the gauge means, and the versions that it has measured. */
export function Difficulty({
  children,
  ...props
}: VersionsProps & { children: ComponentChildren }) {
  const { versions, good } = props.gauged;
  return (
    <Card title={t("gauge:title")} class="difficulty">
      {children}
      {versions.length > 0 && <Versions {...props} />}
      <More summary={t("gauge:about.title")}>
        <p>{t("gauge:about.tables")}</p>
        <p>
          {t("gauge:about.interval")} {good && t("gauge:about.games", { games: whole(good.games) })}
        </p>
        <p>{t("gauge:about.odds")}</p>
      </More>
    </Card>
  );
}
