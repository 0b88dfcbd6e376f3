/** A group's progress as a family would keep it on paper, written apart from the code it checks. */

export const RUN_MODES = ["sequence", "marathon", "points"];

/** The object itself is the scenario's identity. */
export interface Sheet {
  title: string;
  rules: number;
  /** By the rules that were played. */
  tallies: Record<number, { wins: number; losses: number }>;
}

interface Run {
  passed: Sheet[];
  bananas: number;
  points: number;
}

export interface Deal {
  mode: string;
  sheet: Sheet;
  rules: number;
  follows: Sheet | undefined;
  newRun: boolean;
}

const freshRun = (): Run => ({ passed: [], bananas: 3, points: 3 });

export class Paper {
  sheets: Sheet[] = [];
  readonly #runs = new Map<string, Run>();
  /** Each game, with the way to take it back while there is one. */
  readonly #games: { mode: string; undo?: () => void }[] = [];

  #run = (mode: string) => this.#runs.get(mode) ?? freshRun();
  #next = (mode: string) => this.sheets.find((sheet) => !this.#run(mode).passed.includes(sheet));

  deal(mode: string): Deal {
    const sheet = this.#next(mode) ?? (this.sheets[0] as Sheet);
    const follows = this.#run(mode).passed.at(-1);
    return { mode, sheet, rules: sheet.rules, follows, newRun: !this.#next(mode) };
  }

  pool = ({ mode, newRun }: Deal) => (newRun ? 3 : this.#run(mode).bananas);

  note(deal: Deal, won: boolean, spent: number, onScorepad: boolean): void {
    const { mode, sheet, rules } = deal;
    sheet.tallies[rules] ??= { wins: 0, losses: 0 };
    const [tally, column] = [sheet.tallies[rules], won ? "wins" : "losses"] as const;
    ++tally[column];
    const before = this.#run(mode);
    const undo = () => {
      --tally[column];
      this.#runs.set(mode, before);
    };
    this.#games.push({ mode, undo: onScorepad ? undo : undefined });

    const current = this.sheets.includes(sheet) && sheet.rules === rules;
    if (!current || before.passed.at(-1) !== deal.follows) return;
    const { passed, bananas, points } = deal.newRun ? freshRun() : before;
    const left = bananas - spent;
    const after = {
      passed: won ? [...passed, sheet] : passed,
      bananas: Math.min(3, left + 1),
      points: points + (won ? 1 + left : -1),
    };
    this.#runs.set(mode, mode === "marathon" && !won ? freshRun() : after);
  }

  undo = () => this.#games.pop()?.undo?.();

  startOver(mode: string): void {
    this.#runs.delete(mode);
    for (const game of this.#games) if (game.mode === mode) game.undo = undefined;
  }

  /** What the group's route must answer. */
  expected() {
    const scenarios = this.sheets.map((sheet) => ({
      name: { en: sheet.title },
      ...(sheet.tallies[sheet.rules] ?? { wins: 0, losses: 0 }),
      passed: RUN_MODES.filter((mode) => this.#run(mode).passed.includes(sheet)),
    }));
    const summary = (mode: string) => {
      const next = this.#next(mode);
      const { bananas, points } = this.#run(mode);
      const number = next ? this.sheets.indexOf(next) + 1 : null;
      return { number, finished: !next, bananas, points: mode === "points" ? points : null };
    };
    return {
      games: this.#games.length,
      can_undo: this.#games.at(-1)?.undo !== undefined,
      campaign: { scenarios },
      modes: Object.fromEntries(RUN_MODES.map((mode) => [mode, summary(mode)])),
    };
  }
}
