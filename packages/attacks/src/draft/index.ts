export { GENERAL_CHECKS } from "./checks";
export { type DraftedTask, draftTask, overviewOf } from "./draft";
export { idFrom } from "./ids";
export { accessOf } from "./roles";
export { type Call, type Refusal, type Work, workIn } from "./work";
