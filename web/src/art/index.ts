import "./art.css";

export { Emblem, isEmblem } from "./Emblem";
export { Mark } from "./Mark";
export { Face, Monkey, Statue, Tumbler } from "./Monkey";
export { type Fur, furs, type PoseNumber, parseMonkey, poses } from "./monkeys";
export { type Partner, Portrait, type WiseMonkey } from "./Portrait";
export { Banana, Blossom, Box, Star } from "./pieces";
export { prepareArt } from "./prepare";
export { Scenery } from "./Scenery";
export { Cards, Coin, Crown, Gift, LeadToken, Whirl } from "./tokens";
