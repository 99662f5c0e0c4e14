export { type GateOptions, gateCapsule } from "./gate";
