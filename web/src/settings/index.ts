export { changeSettings, type Settings, settingChoices, settings, useSettings } from "./settings";
export { cannotSave, readStored, writeStored } from "./storage";
export { createStore, type Store, useStore } from "./store";
