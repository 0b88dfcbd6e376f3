import { navigate, type ScreenProps } from "../../../app";
import { Portrait, poses } from "../../../art";
import { Ladder } from "../../../board/Ladder";
import {
  getGroup,
  getOwnCampaign,
  type KnownGroup,
  knownGroup,
  useKnownGroups,
} from "../../../groups";
import { t, text } from "../../../i18n";
import {
  type Briefing,
  type Chapter,
  getChapters,
  getScenarios,
  type Text,
} from "../../../transport";
import { ErrorNotice, Loading, Notice, Page, useLoad } from "../../../ui";
import { checkScenario, getCampaign } from "../calls";
import { Select } from "../controls";
import type { Design } from "../scenario";
import { PaperCard, PrintButton } from "./PaperCard";

interface Book {
  /** The group whose own campaign it is. */
  group?: KnownGroup;
  /** Whether its scenarios are the ones that we made. */
  ours: boolean;
  name?: Text | null;
  chapters: Chapter[];
  briefings: Briefing[];
}

async function loadBook(group: KnownGroup | undefined): Promise<Book> {
  if (!group) {
    const [{ id, name }, chapters, scenarios] = await Promise.all([
      getCampaign(),
      getChapters(),
      getScenarios(),
    ]);
    const briefings = scenarios.map(({ briefing }) => briefing);
    return { ours: id === "builtin", name, chapters, briefings };
  }
  const [{ plays_own, campaign }, own] = await Promise.all([
    getGroup(group),
    getOwnCampaign(group),
  ]);
  const briefings: Briefing[] = [];
  for (const { scenario } of own.scenarios) {
    briefings.push((await checkScenario(scenario as Design)).briefing);
  }
  return { group, ours: false, briefings, ...(plays_own ? campaign : { chapters: [] }) };
}

function Cover({ book }: { book: Book }) {
  const ownName = book.group && t("workshop:ownCampaign", { name: book.group.name });
  return (
    <section class="booklet-cover">
      <div class="booklet-monkeys">
        <Portrait of="mizaru" />
        <Portrait of="kikazaru" />
        <Portrait of="iwazaru" />
      </div>
      <h2>{text(book.name) || ownName || t("workshop:print.ourTitle")}</h2>
      <p>{t("workshop:print.subtitle", { count: book.briefings.length })}</p>
      <p>{t("workshop:print.howTo")}</p>
      <Ladder ladder={poses} />
      <p class="muted">
        {t("workshop:print.credit")} {book.ours && t("workshop:print.ours")}
      </p>
    </section>
  );
}

function Chapters({ book: { chapters, briefings } }: { book: Book }) {
  const starts = [...new Set([1, ...chapters.map((chapter) => chapter.starts_at)])];
  return (
    <>
      {starts.map((start, index) => {
        const chapter = chapters.find(({ starts_at }) => starts_at === start);
        const end = starts[index + 1] ?? briefings.length + 1;
        return (
          <section key={start} class="booklet-chapter">
            {chapter && <h2>{text(chapter.title)}</h2>}
            {chapter?.story && <p class="story">{text(chapter.story)}</p>}
            <div class="booklet-cards">
              {briefings.slice(start - 1, end - 1).map((briefing, offset) => (
                <PaperCard key={offset} briefing={briefing} number={start + offset} heading="h3" />
              ))}
            </div>
          </section>
        );
      })}
    </>
  );
}

export default function Booklet({ query }: ScreenProps) {
  const groups = useKnownGroups();
  const group = knownGroup(query.get("group"));
  const { value, error, reload } = useLoad(() => loadBook(group), [group?.id]);
  const book = value?.group?.id === group?.id ? value : undefined;
  const printable = book && book.briefings.length > 0;
  return (
    <Page
      title={t("workshop:print.booklet")}
      back="#/workshop"
      class="printable"
      wide
      actions={printable && <PrintButton />}
    >
      {groups.length > 0 && (
        <div class="screen-only row">
          <Select
            label={t("workshop:print.campaign")}
            options={[
              { value: "", label: t("workshop:ourCampaign") },
              ...groups.map(({ id, name }) => ({
                value: id,
                label: t("workshop:ownCampaign", { name }),
              })),
            ]}
            value={group?.id ?? ""}
            onChange={(id) => navigate(`/booklet?group=${id}`, { replace: true })}
          />
        </div>
      )}
      <ErrorNotice error={error} onRetry={reload} />
      {!book && !error && <Loading />}
      {book && !printable && <Notice>{t("workshop:print.empty")}</Notice>}
      {printable && <Cover book={book} />}
      {printable && <Chapters book={book} />}
    </Page>
  );
}
