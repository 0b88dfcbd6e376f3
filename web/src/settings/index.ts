export { changeSettings, type Settings, settingChoices, settings, useSettings } from "./settings";
export { cannotSave, noteSaving, readStored, writeStored } from "./storage";
export { createStore, type Store, useStore } from "./store";
