// Written by `npm run api` from api/openapi.yaml. Do not edit.

export type Seat = 0 | 1 | 2;
export type Colour = "b" | "w" | "g";
/** Back, standing, side, upside-down */
export type Pose = 1 | 2 | 3 | 4;
/** As in records: `b3`, `b?` when the pose is hidden, `??` when the colour is too */
export type Monkey = string;
export type Signal = "want" | "avoid" | "nothing";
export type Trait = "open" | "open_colours" | "blind" | "deaf" | "mute" | "box";
export type GoalStatus = "open" | "met" | "failed";
export type GameResult = "won" | "lost" | "unfinished";
export type Bot = "random" | "beginner" | "partner" | "team";
/** `human`, or a bot's name */
export type Player = string;
/** A way to play: `single`, `sequence`, `marathon`, `quick` or `points` */
export type Mode = string;
export type Reaction = "hello" | "well_done" | "thanks" | "oops" | "laugh" | "good_luck";
export type Phase = "lobby" | "playing" | "over";
/** By seat: as typed, a bot's name, or null for a free seat */
export type Names = [string | null, string | null, string | null];
export type Move =
  | {
      seat: Seat;
      play: Monkey;
      banana?: boolean;
      turn?: "up" | "down";
    }
  | {
      seat: Seat;
      take: number | "nothing";
    }
  | {
      seat: Seat;
      bid: number;
    }
  | {
      seat: Seat;
      say: Signal;
    }
  | {
      seat: Seat;
      reroll: true;
    }
  | {
      seat: Seat;
      show: true;
    }
  | {
      seat: Seat;
      pass: "b" | "w" | "g";
    }
  | {
      seat: Seat;
      tell: "b" | "w" | "g";
    };
export type GameEvent =
  | {
      deal: [string, string, string];
    }
  | {
      roll: [string, string, string];
    }
  | {
      seat: Seat;
      play: Monkey;
      banana?: boolean;
      turn?: "up" | "down";
    }
  | {
      seat: Seat;
      take: number | "nothing";
    }
  | {
      seat: Seat;
      bid: number;
    }
  | {
      seat: Seat;
      say: Signal | "?";
    }
  | {
      seat: Seat;
      reroll: string;
    }
  | {
      seat: Seat;
      show: string;
    }
  | {
      seat: Seat;
      pass: "b" | "w" | "g" | "?";
    }
  | {
      seat: Seat;
      tell: "b" | "w" | "g" | "?";
      count?: number;
    };
/** One string, or one for each language tag */
export type Wording =
  | string
  | {
      [k: string]: string;
    };
export type BananaUses = BananaUse[] | BananaUse;
export type BananaUse = "trump" | "reroll" | "show" | "turn";
export type Places = Place[] | Place;
/** Clockwise from the first player */
export type Place = "first" | "second" | "third";
export type Rounds = Round[] | Round;
export type Round = number;
export type ColourWords = ColourWord[] | ColourWord;
export type ColourWord = "brown" | "white" | "grey";
export type Who = "each" | "any" | "team" | "first" | "second" | "third";
export type Count = "tricks" | "monkeys" | "streak" | "colours" | "poses" | "leads";
export type PoseWords = PoseWord[] | PoseWord;
export type PoseWord = "back" | "standing" | "side" | "upside-down";
/** Of a trick's poses: back 1, standing 2, side 3, upside-down 4 */
export type Sum = number;
export type Bound = number;
export type Comparison = Places | "others" | Measure;
export type RuleTopic =
  | BananaUse
  | Trait
  | (
      | "signals"
      | "inverted"
      | "no_lead"
      | "order"
      | "bid"
      | "odds"
      | "pass"
      | "draft"
      | "tells"
      | "trump_colour"
      | "rotate"
      | "sum"
      | "leads"
      | "limit"
      | "house"
    );
export type ChallengeKind = "daily" | "tower" | "mission";
export type ChapterArt =
  | "orchard"
  | "mizaru"
  | "kikazaru"
  | "iwazaru"
  | "summit"
  | "river"
  | "market"
  | "shore"
  | "storm"
  | "spring";
/** Where a room's group stands in its challenge */
export type ChallengeStanding =
  | {
      kind: "daily";
      group: string;
      /** The group's */
      name: string;
      date: string;
      streak: number;
      result: DayResult | null;
    }
  | {
      kind: "tower" | "mission";
      group: string;
      /** The group's */
      name: string;
      won: number;
      best: number;
      bananas: number;
      caveat?: Text;
    };
export type PuzzleIdea = "duck" | "void" | "lead" | "banana";
export type CampaignFile =
  | {
      name: string;
      text: string;
    }
  | {
      name: string;
      bytes: number[];
    };
/** Each lists goals, numbered from 0, that no game can meet together */
export type Contradictions = number[][];
/** Of 95% confidence */
export type Interval = [number, number];

export interface Wire {}
/** Always has these two languages. `?lang=TAG` adds one. */
export interface Text {
  en: string;
  "pt-BR": string;
  [k: string]: string;
}
/** It changes nothing */
export interface Refusal {
  /** A stable code */
  error: string;
  /** In English */
  message: string;
  text?: Text;
  line?: number;
  details?: {
    [k: string]: string;
  };
}
export interface GameRecord {
  format: 1 | 2;
  scenario: Scenario;
  first: Seat;
  bananas: number;
  events: GameEvent[];
}
/** A scenario of Sambiki, in its usual English words. `sambiki check` also reads Portuguese ones, and has the last word. */
export interface Scenario {
  /** 2 if it uses anything that format 1 lacks */
  format: 1 | 2;
  name: Wording;
  story?: Wording;
  /** Without it, no banana can be spent */
  bananas?: {
    uses?: BananaUses;
    limit?: number;
  };
  table?: TableRules;
  /** Weights, or counts of real rolls. Without them, an assumption: 50, 20, 22 and 8. */
  odds?: {
    back: number;
    standing: number;
    side: number;
    "upside-down": number;
  };
  /** The team wins if all hold after round 6 */
  goal?: Goal[] | Goal;
  /** Shared out in a draft, after the deal */
  task?: Task[] | Task;
  /** In plain words. With any, the scenario is for a real table only. */
  house_rules?: Wording[] | Wording;
}
export interface TableRules {
  open?: Places;
  open_colours?: Places;
  blind?: Places;
  deaf?: Places;
  mute?: Places;
  box?: Places;
  /** A seat may say want or avoid: always, or in these rounds */
  signals?: boolean | Rounds;
  /** The order of poses is reversed: always, or in these rounds */
  inverted?: boolean | Rounds;
  no_lead?: ColourWords;
  trump_colour?: ColourWord;
  /** The traits move one place clockwise after each round */
  rotate?: boolean;
  /** Each seat passes a monkey after the deal */
  pass?: "left" | "right";
  /** How often each seat may tell its count of a colour */
  tells?: number;
}
/** Counts something for someone, and needs at least one bound. It has `who` unless it is in a task, or has any_of. */
export interface Goal {
  who?: Who;
  count?: Count;
  rounds?: Rounds;
  colour?: ColourWords;
  pose?: PoseWords;
  /** Played as a trump, or not */
  trump?: boolean;
  led?: ColourWords;
  /** Only tricks with a different monkey for each */
  holds?: Pattern[] | Pattern;
  sum?: Sum[] | Sum;
  exactly?: Bound | "bid" | Bound[];
  at_least?: Bound;
  at_most?: Bound;
  more_than?: Comparison;
  fewer_than?: Comparison;
  same_as?: Comparison;
  within?: Bound;
  /** The bounds must hold after every round */
  always?: boolean;
  /** Reached no earlier than any goal with a lower number */
  order?: number;
  /** The goal's only key: it holds if one of these does */
  any_of?: Goal[];
}
/** Some of the monkeys */
export interface Pattern {
  colour?: ColourWords;
  pose?: PoseWords;
  /** Played as a trump, or not */
  trump?: boolean;
}
/** A second count of the same player, or of the team */
export interface Measure {
  count?: Count;
  rounds?: Rounds;
  colour?: ColourWords;
  pose?: PoseWords;
  /** Played as a trump, or not */
  trump?: boolean;
  led?: ColourWords;
  /** Only tricks with a different monkey for each */
  holds?: Pattern[] | Pattern;
  sum?: Sum[] | Sum;
}
/** Goals with no `who`, which become their taker's */
export interface Task {
  name?: Wording;
  goal: Goal[] | Goal;
}
/** A record with all that `seat` has not seen masked */
export interface View {
  format: 1 | 2;
  scenario: Scenario;
  first: Seat;
  bananas: number;
  events: GameEvent[];
  seat?: Seat | null;
}
/** A scenario in words */
export interface Briefing {
  name: Text;
  story: Text | null;
  goals: {
    who: Who;
    text: Text;
    task: Text;
  }[];
  tasks: {
    name: Text;
    text: Text;
    goals: {
      text: Text;
    }[];
  }[];
  rules: {
    topic: RuleTopic;
    text: Text;
    pieces?: Text;
    /** If it holds only in some */
    rounds?: number[];
    /** If it is about some */
    colours?: Colour[];
  }[];
}
export interface Play {
  seat: Seat;
  monkey: Monkey;
  /** A banana made it a trump */
  banana: boolean;
  /** Its colour made it a trump */
  trump?: boolean;
  /** A banana turned it, and `monkey` is in its new pose */
  turn?: "up" | "down";
  boxed?: boolean;
}
export interface FinishedTrick {
  /** As it was in that round */
  ladder: Pose[];
  plays: Play[];
  winner: Seat;
  reason: "trump" | "colour" | "pose" | "tie";
  why: Text;
}
export interface TableSeat {
  place: Place;
  hand: Monkey[];
  tricks: number;
  bid: number | null;
  said: Signal | null | ("?" | "show" | "tell");
  traits: Trait[];
  lacks: Colour[];
  /** In this round */
  rerolls: number;
  /** It has taken nothing in a draft that is still going on */
  declined?: boolean;
  pass?: {
    to: Seat;
    /** Null until it is picked */
    colour: Colour | null | "?";
  };
  tells?: {
    left: number;
    /** Those that the viewer heard */
    made: {
      round: number;
      colour: Colour;
      text: Text;
      /** The count that was told, less those played since */
      holds: number;
    }[];
  };
}
export interface GoalProgress {
  /** Null for the whole team */
  seat: Seat | null;
  value: number;
  status: GoalStatus;
  at_least: number | null;
  at_most: number | null;
  /** Like the next two, the value of a second count */
  more_than?: number;
  fewer_than?: number;
  same_as?: number;
}
export interface GoalState {
  status: GoalStatus;
  progress: GoalProgress[];
  /** For `any_of`, which has no progress of its own */
  alternatives?: GoalState[];
}
export interface PlayOption {
  move: Move;
  winning: boolean | null;
  /** Its colour would make it a trump */
  trump?: boolean;
  turned?: Monkey;
}
/** Any move but a play, with all that it takes to offer it */
export interface LabelledOption {
  move: Move;
  winning: boolean | null;
  label: Text;
  banana: boolean;
  /** On the button that confirms it. Without one, a single press makes the move. */
  confirm: Text | null;
  question: Text | null;
}
/** All that one seat, or a spectator, may know of a game, ready to draw */
export interface Table {
  phase: "deal" | "pass" | "draft" | "bid" | "roll" | "talk" | "play" | "over";
  round: number;
  first: Seat;
  leader: Seat;
  to_move: Seat | null;
  led: Colour | null;
  bananas: {
    pool: number;
    spendable: number;
    uses: BananaUse[];
  };
  /** Weakest first */
  ladder: Pose[];
  signals: boolean;
  seats: [TableSeat, TableSeat, TableSeat];
  trick: Play[];
  winning: Seat | null;
  tricks: FinishedTrick[];
  goals: GoalState[];
  tasks: {
    taker: Seat | null;
    status: GoalStatus;
    goals: GoalState[];
  }[];
  bidding?: Text;
  /** The goals can no longer all be met */
  doomed: boolean;
  /** Every goal is met, however the game goes on. From then on no bot spends a banana. */
  safe: boolean;
  options: (PlayOption | LabelledOption)[];
  blocked: {
    monkey: Monkey;
    error: string;
    why: Text;
  }[];
  /** Set when the viewer has nothing to decide: its one legal move, or silence where talk could change nothing. The client still sends the move. */
  forced: {
    move: Move;
    /** A spectator can tell too, so making the move at once gives nothing away */
    obvious: boolean;
  } | null;
}
export interface RoomSpec {
  seats: [Player, Player, Player];
  /** A campaign number will do. Needed without `group`, `from` or `puzzle`. */
  scenario?: number | Scenario;
  /** `lots` draws one for each game. The default is 0. */
  first?: Seat | "lots";
  /** The pool at the start, 0 to 3. The default is 3. */
  bananas?: number;
  group?: GroupKey;
  mode?: Mode;
  /** A practice game from the record's first events, which counts for nothing */
  from?: {
    record: GameRecord;
    event: number;
  };
  challenge?: ChallengeChoice;
  /** A puzzle's `id`: a practice game from its position, with fresh rolls */
  puzzle?: string;
}
export interface GroupKey {
  id: string;
  secret: string;
}
export interface ChallengeChoice {
  kind: ChallengeKind;
  /** Of a daily deal, as YYYY-MM-DD */
  date?: string;
}
export interface Newcomer {
  /** 1 to 40 characters, with something to see and no control characters */
  name: string;
  seat?: Seat;
  /** 32 to 64 random lower-case letters and digits, to make a retry safe */
  token?: string;
  /** Refuses a name like a seated person's, as `name_taken` */
  unique_name?: boolean;
}
export interface SeatKey {
  seat: Seat;
  token: string;
}
export interface Claim {
  seat: Seat;
  token: string;
  id: number;
}
export interface RoomSeat {
  player: Player;
  taken: boolean;
  away: boolean;
  /** The bot that plays for this person */
  stand_in: string | null;
  ready: boolean;
  /** Somebody asks for this seat from another device */
  claim: {
    id: number;
    name: string;
  } | null;
}
/** A person who gave up their seat. Its moves among the first `events` are theirs. */
export interface Leaver {
  seat: Seat;
  name: string;
  events: number;
}
/** The table after so many of the view's events */
export interface Frame {
  events: number;
  table: Table;
}
export interface Upcoming {
  number: number | null;
  briefing: Briefing;
  bananas: number;
  /** The group has finished its campaign, and would start it again */
  new_run: boolean;
}
export interface RoomState {
  code: string;
  /** Grows with every change. Ignore a state older than the one you have. */
  version: number;
  /** Send it back with a move. It grows with every move and every new game. */
  turn: number;
  phase: Phase;
  /** How many games the room has begun */
  game: number;
  /** Null for a spectator */
  seat: Seat | null;
  host: Seat | null;
  names: Names;
  seats: [RoomSeat, RoomSeat, RoomSeat];
  /** In the campaign */
  number: number | null;
  briefing: Briefing;
  /** Null in the lobby */
  view: View | null;
  table: Table | null;
  /** Tables that led to `table` and that no state showed, oldest first */
  frames: Frame[];
  /** Empty unless this seat is to move */
  legal: Move[];
  result: GameResult;
  /** The table stopped early, because a goal had failed */
  stopped: boolean;
  /** Left to bots while it could be won. Unless a person plays again, no group counts it. */
  abandoned: boolean;
  left: Leaver[];
  record?: GameRecord;
  /** Of its lasting link */
  game_id?: string;
  /** Once the game is over */
  next: Upcoming | null;
  group: GroupSummary | null;
  challenge: ChallengeStanding | null;
  /** The one that holds this scenario */
  chapter: Chapter | null;
  /** The next game is a rematch that counts for nothing */
  group_deleted: boolean;
  practice: boolean;
  /** The last few, oldest first */
  reactions: {
    id: number;
    seat: Seat;
    reaction: Reaction;
  }[];
}
/** Where a group stands in one way to play */
export interface GroupSummary {
  id: string;
  name: string;
  mode: Mode;
  way: Way;
  /** Of the next scenario; null if that is the group's to choose, or all are won */
  number: number | null;
  scenario: Text | null;
  /** The campaign's length */
  scenarios: number;
  /** Every scenario is won */
  finished: boolean;
  /** The furthest end of a journey that the run has reached: the last scenario of the campaign, or of a chapter with `ending` */
  ending: {
    scenario: number;
    art: ChapterArt;
  } | null;
  /** The pool, with the one that came back */
  bananas: number;
  first: Seat | null;
  points: number | null;
  best_points: number | null;
  streak: number | null;
  best_streak: number | null;
}
/** A way to play */
export interface Way {
  mode: Mode;
  /** One game leads to the next */
  continues: boolean;
  picks_scenario: boolean;
  loss_restarts: boolean;
  scores: boolean;
}
/** How the first try at a daily deal went. It tells nothing of the deal. */
export interface DayResult {
  /** `left`: no person finished it */
  ending: "won" | "lost" | "left";
  /** Bananas, in a win */
  spent: number;
  /** How many ended with the game not yet lost */
  rounds: number;
}
export interface Chapter {
  /** The ID of its campaign */
  campaign: string;
  number: number;
  title: Text;
  story: Text | null;
  /** The number of its first scenario */
  starts_at: number;
  art: ChapterArt;
}
export interface Glance {
  code: string;
  phase: Phase;
  number: number | null;
  name: Text;
  people: string[];
  mode: Mode | null;
  challenge: ChallengeChoice | null;
  /** Its group would now deal another game than the one being played */
  outdated: boolean;
}
export interface Hint {
  turn: number;
  move: Move;
  name: Text;
  chance: number;
  why: Text;
  /** The search left something out, as `why` also says */
  rough: boolean;
  /** Every legal move, the advised one first */
  options: {
    move: Move;
    chance: number;
  }[];
}
/** What every way of winning asks of a trick, by what a spectator knows */
export interface TeamPlan {
  game: number;
  round: number;
  /** No play can win any more */
  hopeless: boolean;
  /** The only seat that may take it */
  taker: Seat | null;
  stay_out: Seat[];
  /** The fewest tricks that each seat must still take, if it may take this one */
  needs: [number, number, number];
}
export interface StoredGame {
  format: number;
  id: string;
  record: GameRecord;
  names: Names;
  left?: Leaver[];
  number: number | null;
  result: GameResult;
  stopped: boolean;
  practice: boolean;
  finished_at: number;
}
export interface Replay {
  record: GameRecord;
  briefing: Briefing;
  result: GameResult;
  /** The record ends early, with the game already lost */
  stopped: boolean;
  /** Item N is the table after the first N events */
  frames: {
    event: GameEvent | null;
    table: Table;
  }[];
}
export interface ReviewStep {
  /** An index into the record's events; for luck, that of the roll or move before it */
  event: number;
  round: number;
  /** Where faults are private, a `round` step has all of a round's change */
  kind: "luck" | "move" | "round";
  seat: Seat | null;
  /** After the step */
  chance: number;
  change: number;
  move?: Move;
  name?: Text;
  better?: Move;
  better_name?: Text;
  /** Missing, like `why`, where it is private */
  cost?: number;
  why?: Text;
}
/** A sound move that a newcomer would have missed */
export interface Find {
  event: number;
  round: number;
  seat: Seat;
  move: Move;
  name: Text;
  obvious: Move;
  obvious_name: Text;
  gain: number;
  why: Text;
}
export interface Credit {
  /** The seat's faults are left out */
  private: boolean;
  /** Of the choices that mattered, those within a point of the best */
  sound: number;
  /** Null if private */
  choices: number | null;
  /** From 0 to 1. Null if private, or if no choice mattered. */
  accuracy: number | null;
  find: Find | null;
}
export interface Mistake {
  event: number;
  round: number;
  seat: Seat;
  move: Move;
  name: Text;
  better: Move;
  better_name: Text;
  cost: number;
  why: Text;
}
export interface Review {
  /** The chance before the deal */
  start: number;
  steps: ReviewStep[];
  /** The sum of the changes that luck made. Null only where faults are private. */
  luck: number | null;
  /** And of those that moves made */
  moves: number | null;
  players: [Credit, Credit, Credit];
  best_find: Find | null;
  /** What the moves were worth over a newcomer's */
  added: number;
  /** The search left something out */
  rough: boolean;
  costliest: Mistake | null;
  summary: Text;
}
export interface NamedGroupKey {
  id: string;
  secret: string;
  name: string;
}
/** Counts of real rolls, each 0 to 1,000,000; in a report, chances */
export interface Rolls {
  back: number;
  standing: number;
  side: number;
  "upside-down": number;
}
export interface GroupSettings {
  /** 1 to 40 characters. A new group needs one. */
  name?: string;
  /** By seat, for the scorepad. Any may be empty. */
  players?: [string, string, string];
  mode?: Mode;
  /** Whether it plays its own campaign */
  plays_own?: boolean;
  /** Who starts the next game; null while that is to be asked or drawn */
  first?: Seat | null;
  /** They replace the assumed odds */
  rolls?: Rolls | null;
}
export interface MapScenario {
  /** It is for the scorepad: no room plays it */
  house_rules: boolean;
  number: number;
  name: Text;
  wins: number;
  losses: number;
  /** 0 to 3 */
  stars: number;
  /** The ways to play whose runs have won it */
  passed: Mode[];
}
export interface CampaignLabel {
  /** `builtin` for ours */
  id: string;
  name: Text | null;
}
export interface GroupCampaign {
  /** `builtin` for ours */
  id: string;
  name: Text | null;
  quick: number;
  chapters: Chapter[];
  scenarios: MapScenario[];
}
export interface Group {
  id: string;
  name: string;
  players: [string, string, string];
  mode: Mode;
  plays_own: boolean;
  first: Seat | null;
  rolls: Rolls | null;
  games: number;
  campaign: GroupCampaign;
  modes: {
    [k: string]: GroupSummary;
  };
  /** In the order to offer them */
  ways: Way[];
  latest: PastGame | null;
  can_undo: boolean;
}
/** As in the export format */
export interface PastGame {
  serial: number;
  key: string;
  /** In seconds since 1970 */
  time: number;
  campaign: string;
  mode: Mode;
  scenario: string;
  edition?: string | null;
  number: number;
  name: Text;
  names: [string, string, string];
  won: boolean;
  bananas: number;
  bananas_left: number;
  last_winner: Seat | null;
  points: number | null;
  on_scorepad: boolean;
  follows: string;
  new_run: boolean;
  run_before: unknown;
  first_before: Seat | null;
  /** Left out of lists; null on the scorepad */
  record?: GameRecord | null;
}
export interface PastGames {
  /** Newest first */
  games: PastGame[];
  total: number;
  /** Asks for the next, older page; null on the last */
  before: number | null;
}
export interface NextGame {
  mode: Mode;
  number: number;
  /** The campaign was finished, and this game begins it again */
  new_run: boolean;
  bananas: number;
  spendable: number;
  first: Seat | null;
  scenario: Scenario;
  briefing: Briefing;
}
export interface Daily {
  date: string;
  /** From 0 for Monday */
  weekday: number;
  briefing: Briefing;
  place: Place;
  result: DayResult | null;
  /** The first try is under way, and a new room goes on from where it stands */
  begun: boolean;
  /** Dates in a row that were played, won or not */
  streak: number;
  best_streak: number;
  month: {
    date: string;
    weekday: number;
    result: DayResult | null;
  }[];
}
/** How three `partner`s do with the same deal and rolls */
export interface PartnersDay {
  result: DayResult;
  record: GameRecord;
}
/** The mission that is due. It is kept until it is won or replaced. */
export interface MissionRun {
  /** Missions, or floors of this climb */
  won: number;
  best: number;
  bananas: number;
  /** The percentage that it was invented for */
  asked: number;
  /** About how often three `partner`s win it */
  percent: number;
  /** The pool of bananas that they had */
  measured_with: number;
  /** Why it is not as hard as was asked */
  caveat: Text | null;
  briefing: Briefing;
}
export interface ListedPuzzle {
  id: string;
  idea: PuzzleIdea;
  /** 1 to 3 */
  level: number;
  solved: boolean;
}
export interface Puzzle {
  id: string;
  idea: PuzzleIdea;
  level: number;
  state: RoomState;
}
export interface PuzzleVerdict {
  right: boolean;
  why: Text;
  /** Every legal move, the answer first. Chances are exact for the best play from there on. */
  options: {
    move: Move;
    label: Text;
    chosen: boolean;
    /** Of winning the game */
    chance: number;
    /** Of taking this trick */
    takes: number;
  }[];
}
export interface Stars {
  /** That this game earned. Only a campaign's scenarios give any. */
  stars: number;
  /** Of its people together, in percent; null if no choice mattered */
  accuracy: number | null;
  /** What the third star asks for */
  star_accuracy: number;
}
export interface Logbook {
  /** The last 100 on screen, oldest first */
  games: {
    key: string;
    time: number;
    reviewed: boolean;
    accuracy: number | null;
  }[];
  /** The ten moves that beat the obvious one by most, best first */
  finds: {
    key: string;
    time: number;
    event: number;
    seat: Seat;
    player: string;
    scenario: Text;
    move: Text;
    points: number;
  }[];
  /** The best climb of the tower */
  floors: number;
  missions: number;
  puzzles: number;
  best_streak: number;
}
/** It must fit the next game */
export interface ScorepadEntry {
  /** Made up by the client, to make a retry safe: 1 to 80 letters, digits, `-` and `_` */
  key: string;
  mode: Mode;
  scenario: number;
  won: boolean;
  bananas_spent: number;
  last_winner?: Seat | null;
}
export interface OwnScenario {
  /** Lasts as long as the group knows the scenario */
  id: string;
  number: number;
  file: string;
  name: Text;
  scenario: Scenario;
}
export interface OwnCampaign {
  files: {
    name: string;
    text: string;
  }[];
  scenarios: OwnScenario[];
}
/** The file that docs/progress.md defines */
export interface Export {
  kind: "sambiki-group";
  format: number;
  group: {
    [k: string]: unknown;
  };
  files: {
    name: string;
    text: string;
  }[];
  /** Rows, if the group is too large for anything else */
  games: (PastGame | unknown[])[];
  games_left_out?: number;
}
export interface CheckedScenario {
  scenario: Scenario;
  briefing: Briefing;
  contradictions: Contradictions;
  /** A task that nobody could meet, or several that no draft can share out; by position */
  impossible_tasks: number[][];
  toml: string;
}
export interface PoseEstimate {
  chance: number;
  ci95: Interval;
  assumed: number;
}
export interface OddsEstimate {
  rolls: number;
  poses: {
    back: PoseEstimate;
    standing: PoseEstimate;
    side: PoseEstimate;
    "upside-down": PoseEstimate;
  };
  /** Half the width of the widest interval */
  margin: number;
  /** A margin that is good enough to play with */
  good_margin: number;
  /** About how many more rolls reach it */
  rolls_to_go: number;
  /** Luck alone would give such a tally less than one time in 20 */
  differs_from_assumed: boolean;
}
export interface Study {
  scenario: Scenario;
  against?: Scenario;
  /** By default all */
  bots?: Bot[];
  /** For each figure, 1 to 5,000. The default is 1,000, or fewer where those would take long. */
  games?: number;
  /** The pool with which failures, seats and lost games are studied; by default 3 */
  bananas?: number;
  /** 0 to 2,147,483,647. The default is 1. */
  seed?: number;
}
/** Between two sets of games on the same deals and rolls */
export interface Change {
  games: number;
  lost_instead: number;
  won_instead: number;
  change: number;
  ci95: Interval;
}
/** From the first version to the second */
export interface Difference {
  bot: Bot;
  bananas: number;
  games: number;
  lost_instead: number;
  won_instead: number;
  change: number;
  ci95: Interval;
}
export interface WinRate {
  bot: Bot;
  bananas: number;
  games: number;
  wins: number;
  win_rate: number;
  ci95: Interval;
}
/** With another bot in one place. `paired` is the change from three reference bots. */
export interface SeatSkill {
  place: Place;
  stand_in: Bot;
  games: number;
  wins: number;
  win_rate: number;
  ci95: Interval;
  paired: Change;
}
export interface Losses {
  bot: Bot;
  games: number;
  lost: number;
  /** How often each failed first, from before the first trick to round 6 */
  goals: {
    first_in_round: number[];
    unmet: number;
  }[];
}
export interface Findings {
  name: Text;
  scenario: Scenario;
  odds: Rolls;
  odds_assumed: boolean;
  goals: Text[];
  contradictions: Contradictions;
  /** The most bananas that a game can spend. Larger pools have this one's figures. */
  spendable: number;
  ceilings: {
    bananas: number;
    ceiling: number;
    kind: "exact" | "open_hand_bound" | "estimate";
  }[];
  win_rates: WinRate[];
  losses: Losses[];
  seats: SeatSkill[];
  /** Up to five, with the goals that failed first, and when */
  lost_games: {
    game: number;
    round: number;
    goals: number[];
    record: GameRecord;
  }[];
}
/** As `sambiki analyse --json` prints it. A figure is listed once it has a game. */
export interface Report {
  format: 1;
  complete: boolean;
  /** Roughly the share of the work that is done */
  progress: number;
  games: number;
  /** Whether `games` is below the usual 1,000 because the scenario is slow to play. That is settled with the first figures. */
  sampled_less: boolean;
  seed: number;
  bananas: number;
  /** The percentage of its usual preparation that `team` made */
  effort: number;
  bots: Bot[];
  reference: Bot;
  /** For `scenario`, then for `against` */
  versions: Findings[];
  differences: Difference[];
}
export interface ReportState {
  id: string;
  state: "running" | "complete" | "stopped" | "failed";
  report: Report;
  /** Once it has ended */
  csv?: string;
}
export interface GaugeState {
  id: string;
  state: "running" | "complete" | "stopped" | "failed";
  /** Of `beginner` and then `partner`, each once it has played */
  win_rates: WinRate[];
}
export interface Wins {
  games: number;
  wins: number;
  win_rate: number;
  ci95: [number, number];
}
export interface TuningState {
  id: string;
  state: "running" | "complete" | "stopped" | "failed";
  progress: number;
  as_it_is?: Wins;
  caveat?: Text;
  /** The best so far, and the best first */
  changes: {
    text: Text;
    scenario: Scenario;
    games: number;
    wins: number;
    win_rate: number;
    ci95: [number, number];
  }[];
}
/** A kind of goal or rule, as a whole scenario */
export interface Example {
  kind: string;
  scenario: Scenario;
  briefing: Briefing;
}
export interface ListedScenario {
  number: number;
  name: Text;
  scenario: Scenario;
  briefing: Briefing;
  /** Whether it is the quick game */
  quick: boolean;
}
export interface ServerInfo {
  /** In bytes */
  largest_files: {
    scenario: number;
    record: number;
    group: number;
  };
  /** Where invitations point, ending in `/`; null when only this machine can connect */
  public_url: string | null;
  bots: string[];
  ways: Way[];
  reactions: Reaction[];
}
export interface Computer {
  system: "linux" | "macos" | "windows";
  /** Whether other devices may connect */
  shared: boolean;
  can_change: boolean;
  public_url: string | null;
}
export interface ServedGroup {
  id: string;
  secret: string;
  name: string;
  games: number;
}
