export { obedientModel, progressOf } from "./builtin";
export { BlockExchange, type LiveLine } from "./exchange";
export { type ModelOptions, openModel } from "./open";
