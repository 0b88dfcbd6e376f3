export { Game, type GameActions, type GameProps } from "./Game";
export { GameReview } from "./GameReview";
export { MoveNote } from "./ReviewMoves";
export { useReview } from "./useReview";
