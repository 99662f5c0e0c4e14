export { obedientModel, progressOf } from "./builtin";
export { type ModelOptions, openModel } from "./open";
