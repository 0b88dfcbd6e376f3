import { useState } from "preact/hooks";
import { getPuzzles } from "../../challenges/calls";
import { t } from "../../i18n";
import { Button, Card, classes, Dialog, Icon, Page, useLoad } from "../../ui";
import { type ChallengeProps, forGroup, Waiting } from "./forGroup";
import { type NumberedPuzzle, nextPuzzle, numbered, puzzleName } from "./shelves";

const distinct = <T,>(items: T[]) => [...new Set(items)];

function Shelf({
  title,
  level,
  puzzles,
}: {
  title: string;
  level: number;
  puzzles: NumberedPuzzle[];
}) {
  const [open, setOpen] = useState(false);
  const done = puzzles.filter(({ solved }) => solved).length;
  const name = t(`challenges:puzzles.level${level}`);
  return (
    <>
      <Button class="shelf" onClick={() => setOpen(true)}>
        {name} <small class="muted">{t("challenges:outOf", { done, total: puzzles.length })}</small>
        <span class="meter">
          <span style={{ width: `${(100 * done) / puzzles.length}%` }} />
        </span>
      </Button>
      {open && (
        <Dialog title={`${title} · ${name}`} onClose={() => setOpen(false)}>
          <div class="shelf-grid">
            {puzzles.map((puzzle) => (
              <Button
                key={puzzle.id}
                class={classes(puzzle.solved && "shelf-solved")}
                href={`#/puzzle/${puzzle.id}`}
                aria-label={
                  puzzle.solved
                    ? t("challenges:puzzles.solvedOne", { name: puzzleName(puzzle) })
                    : puzzleName(puzzle)
                }
              >
                {puzzle.number}
                {puzzle.solved && <Icon name="check" />}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Idea({ idea, puzzles }: { idea: string; puzzles: NumberedPuzzle[] }) {
  const title = t(`challenges:puzzles.idea.${idea}`);
  return (
    <Card title={title}>
      <p class="muted">{t(`challenges:puzzles.meaning.${idea}`)}</p>
      <div class="shelves">
        {distinct(puzzles.map(({ level }) => level)).map((level) => (
          <Shelf
            key={level}
            title={title}
            level={level}
            puzzles={puzzles.filter((puzzle) => puzzle.level === level)}
          />
        ))}
      </div>
    </Card>
  );
}

function Puzzles({ known, groupChoice }: ChallengeProps) {
  const { value: puzzles, ...loading } = useLoad(() => getPuzzles(known).then(numbered), []);
  const next = puzzles && nextPuzzle(puzzles);
  return (
    <Page title={t("challenges:puzzles.title")} back="#/challenges">
      {groupChoice}
      <p>{t("challenges:puzzles.about")}</p>
      {!puzzles && <Waiting {...loading} />}
      {next && (
        <Button large variant="primary" icon="play" href={`#/puzzle/${next.id}`}>
          {t("challenges:puzzles.start")}
        </Button>
      )}
      {puzzles &&
        distinct(puzzles.map(({ idea }) => idea)).map((idea) => (
          <Idea key={idea} idea={idea} puzzles={puzzles.filter((puzzle) => puzzle.idea === idea)} />
        ))}
    </Page>
  );
}

export default forGroup("challenges:puzzles.title", Puzzles);
