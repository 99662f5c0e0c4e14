export { sealBlock } from "./block/seal-block";
export { concludeStudy, type Sealed } from "./capsule/conclude";
export { describeFinding, FILES, type Finding } from "./capsule/format";
export { lockText } from "./capsule/lock-text";
export type { Manifest, Totals } from "./capsule/manifest";
export { type Capsule, openCapsule } from "./capsule/open";
export { sealCapsule } from "./capsule/seal-capsule";
export { blind, judgeRun } from "./run/blind";
export { type Difference, firstDifference } from "./run/difference";
