import { useState } from "preact/hooks";
import { navigate, type ScreenProps } from "../../../app";
import { knownGroups } from "../../../groups";
import { percent, t, text } from "../../../i18n";
import { openReplay } from "../../../replays/opened";
import { ApiError, type Findings, type ReportState } from "../../../transport";
import {
  Button,
  Card,
  Choice,
  downloadFile,
  ErrorNotice,
  Loading,
  Page,
  useAction,
  useLoad,
} from "../../../ui";
import { Contradictions } from "../Contradictions";
import type { DesignStudy } from "../calls";
import { ForTheTable } from "../ForTheTable";
import { DraftError } from "../faults";
import { whole } from "../figures";
import { fileStem, POSES } from "../scenario";
import { designName, homeOf } from "../sources";
import { Differences, Losses, LostGames, Seats, WinRates } from "./findings";
import { loadSubject, OptionsForm, readOptions, studyOf } from "./options";
import { useReport } from "./useReport";

function Downloads({ state: { report, csv = "" }, name }: { state: ReportState; name: string }) {
  const stem = `${fileStem(name)}-report`;
  // Without the byte-order mark, Excel misreads accents.
  const saveCsv = () => downloadFile(`${stem}.csv`, `\uFEFF${csv}`, "text/csv");
  return (
    <div class="report-downloads">
      <Button icon="download" onClick={saveCsv}>
        {t("report:csv")}
      </Button>
      <Button icon="download" onClick={() => downloadFile(`${stem}.json`, JSON.stringify(report))}>
        {t("report:json")}
      </Button>
    </div>
  );
}

function Footnote({ state: { report }, found }: { state: ReportState; found: Findings }) {
  const odds = Object.fromEntries(POSES.map((p, i) => [`pose${i}`, percent(found.odds[p], 1)]));
  return (
    <p class="muted">
      {t("report:measured", { games: whole(report.games), seed: report.seed })}{" "}
      {report.sampled_less && `${t("report:sampledLess")} `}
      {report.effort < 100 && `${t("report:effort", { share: percent(report.effort / 100) })} `}
      {t(found.odds_assumed ? "report:assumedOdds" : "report:givenOdds", odds)}
    </p>
  );
}

function Results({ study, name }: { study: DesignStudy; name: string }) {
  const { state, error, stop, linger, retry } = useReport(study);
  const stopping = useAction(stop);
  const [other, setOther] = useState(false);
  const found = state?.report.versions.at(other ? 0 : -1);
  if (!state || !found) {
    if (!error) return <Loading />;
    const second = error instanceof ApiError && error.details.path?.startsWith("/against");
    const faulty = (second && study.against) || study.scenario;
    return <DraftError error={error} onRetry={retry} name={designName(faulty)} />;
  }

  const { report } = state;
  const running = state.state === "running";
  const otherName = text(report.versions[0]?.name);
  const part = { report, found, running };
  return (
    <>
      <ErrorNotice error={error ?? stopping.error} onRetry={retry} />
      <div class="row report-status">
        <strong role="status">{t(`report:state.${state.state}`)}</strong>
        {running && <progress aria-label={t("report:progress")} value={report.progress} />}
        {state.state !== "complete" && (
          <Button icon={running ? "close" : "again"} onClick={running ? stopping.run : retry}>
            {t(running ? "common:cancel" : "report:again")}
          </Button>
        )}
        {!running && <Downloads state={state} name={name} />}
      </div>
      {report.versions.length > 1 && (
        <>
          <Differences report={report} />
          <Choice
            label={t("report:showing")}
            options={[
              { value: "this", label: t("report:thisVersion") },
              {
                value: "other",
                label:
                  otherName === name
                    ? t("report:otherVersion")
                    : t("report:other", { name: otherName }),
              },
            ]}
            value={other ? "other" : "this"}
            onChange={(value) => setOther(value === "other")}
          />
        </>
      )}
      <Contradictions found={found.contradictions} />
      <WinRates {...part} />
      <Losses {...part} />
      <Seats {...part} />
      <LostGames
        {...part}
        onReplay={(record) => {
          linger();
          openReplay(record);
        }}
      />
      <Footnote state={state} found={found} />
    </>
  );
}

export default function Report({ params: { source = "" }, query }: ScreenProps) {
  const { value: subject, error, reload } = useLoad(() => loadSubject(source), []);
  const options = readOptions(query, knownGroups.get()[0]?.id);
  function choose(key: string, value: string | number) {
    const chosen = new URLSearchParams(query);
    chosen.set(key, `${value}`);
    navigate(`/workshop/report/${source}?${chosen}`, { replace: true });
  }
  return (
    <Page title={t("workshop:report")} back={homeOf(source)} wide>
      <ErrorNotice error={error} onRetry={reload} />
      {!subject && !error && <Loading />}
      {subject?.design.house_rules && (
        <Card title={designName(subject.design)}>
          <ForTheTable design={subject.design} source={source} />
        </Card>
      )}
      {subject && !subject.design.house_rules && (
        <>
          <Card title={designName(subject.design)}>
            <OptionsForm subject={subject} options={options} onChoose={choose} />
          </Card>
          <Results study={studyOf(subject, options)} name={designName(subject.design)} />
        </>
      )}
    </Page>
  );
}
