export { navigate, type Route, type ScreenProps } from "./route";
