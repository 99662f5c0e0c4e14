export { type ModelOptions, openModel } from "./open";
