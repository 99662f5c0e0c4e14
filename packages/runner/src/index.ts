export type { Catalog, OwnParts, Sources } from "./catalog";
export { type Estimate, estimateExperiment } from "./estimate";
export { rehearse } from "./execute/rehearse";
export type { Experiment } from "./experiment";
export { type LoadOptions, loadExperiment } from "./load/experiment";
export type { Overrides } from "./load/overrides";
export { shownPath } from "./load/yaml-file";
export { writeLock } from "./lock";
export { type Reproduction, reproduceCapsule, reviveCapsule } from "./reproduce";
export { type RunOptions, type RunResult, runExperiment } from "./run";
export { readStatus, type Status } from "./store/status";
export { STORE_FILE } from "./store/store";
export { lintCase, type Problem, proveRoute, validateExperiment } from "./validate";

/** BullMQ and the Redis client load only for those who use a queue. */
export const loadWorker = () => import("./queue/worker");
export { type GateOptions, gateCapsule } from "./gates";
export { sensitivityOf } from "./sensitivity";
