export * from "./calls";
export {
  forgetGroup,
  type KnownGroup,
  knownGroup,
  knownGroups,
  rememberGroup,
  useKnownGroups,
} from "./device";
export { BananaPool, GroupStanding, wayOptions } from "./GroupStanding";
export { defaultGroup, isLostGroup, playNow, playWithBots } from "./play";
export * from "./types";
