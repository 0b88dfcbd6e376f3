export { Board, type BoardProps } from "./Board";
export { BriefingView } from "./BriefingView";
export { goalStatuses } from "./changes";
export { TaskFace } from "./Draft";
export { askForShakes, canBuzz, shakesNeedLeave } from "./device";
export { GoalPicture } from "./GoalPicture";
export type { HandControl } from "./Hand";
export { Ladder } from "./Ladder";
export { type GameState, usePaced } from "./pacing";
export { about, isBotName, type Player, seatPlayers } from "./players";
export { RuleArt } from "./RuleArt";
export { type GoalKind, goalKinds, kindsIn } from "./shapes";
export { playSound } from "./sound";
export { Tile } from "./Tile";
export { Piece } from "./Trick";
export { duration } from "./timing";
export {
  type Caption,
  caption,
  giftNews,
  goalSentences,
  monkeyName,
  moveName,
  playName,
  ruleReminder,
  scenarioTitle,
  weather,
} from "./words";
