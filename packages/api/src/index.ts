export { attribute } from "@redline/analysis";
export * from "@redline/authoring";
export { type Audit, auditCapsule, type Capsule, openCapsule, signCapsule } from "@redline/evidence";
export { type ModelOptions, openModel } from "@redline/models";
export { type ReportInput, renderHtml, renderMarkdown, renderTerminal } from "@redline/report";
export type {
  Catalog,
  Estimate,
  Experiment,
  LoadOptions,
  Reproduction,
  RunOptions,
  RunResult,
  Status,
} from "@redline/runner";
export {
  estimateExperiment,
  type GateOptions,
  gateCapsule,
  loadExperiment,
  reproduceCapsule,
  runExperiment,
  validateExperiment,
  writeLock,
} from "@redline/runner";
export type { Analysis, OutcomeRow, ProtocolInput } from "@redline/schemas";
export { readTable, writeTable } from "@redline/tables";
