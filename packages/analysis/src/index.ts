export { ANALYSIS_VERSION, type AttributeOptions, attribute } from "./attribute";
export { smallestP } from "./sign-flip";
