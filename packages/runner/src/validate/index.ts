export { lintCase } from "./lint";
export type { Problem } from "./problem";
export { proveRoute } from "./routes";
export { validateExperiment } from "./validate";
