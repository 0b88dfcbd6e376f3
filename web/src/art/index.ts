import "./art.css";

export { Emblem, isEmblem } from "./Emblem";
export { Mark } from "./Mark";
export { Monkey } from "./Monkey";
export { type Fur, furs, type PoseNumber, parseMonkey, poses } from "./monkeys";
export { Portrait, type WiseMonkey } from "./Portrait";
export { Banana, Blossom, Box } from "./pieces";
export { Scenery } from "./Scenery";
