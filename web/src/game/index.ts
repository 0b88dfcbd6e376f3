export { Game, type GameActions, type GameProps } from "./Game";
export { GameReview } from "./GameReview";
