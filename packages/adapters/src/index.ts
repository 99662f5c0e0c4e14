export { loadSut, restoreSut } from "./agent/load";
export { loadControl, restoreControl } from "./controls/load";
export { loadLab, restoreLab } from "./labs/load";
export { loadModel } from "./modules/load";
export { createProject } from "./new-project";
export type { Loaded, Place } from "./place";
