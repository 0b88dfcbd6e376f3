export * from "./calls";
export { api, transport } from "./current";
export * from "./game";
export { useLineIsBack } from "./outage";
export * from "./seats";
export * from "./sitting";
export * from "./transport";
export { type FollowedRoom, useRoom, useRooms } from "./useRoom";
export type * from "./wire";
