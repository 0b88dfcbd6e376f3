export * from "./calls";
export { ExportButton, GroupLink, linkedPath } from "./copies";
export {
  forgetGroup,
  type KnownGroup,
  knownGroup,
  knownGroups,
  rememberGroup,
  useKnownGroups,
} from "./device";
export { BananaPool, GroupStanding, placeText, wayOptions } from "./GroupStanding";
export { HouseRulesNotice, hasHouseRules } from "./HouseRules";
export { KeepOffer } from "./KeepOffer";
export { defaultGroup, hasCompany, isLostGroup, playWithBots, soloGroup } from "./play";
export { standingIn } from "./standing";
export { StarGuide, StarRow } from "./stars";
