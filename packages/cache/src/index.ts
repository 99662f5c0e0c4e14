export { cached } from "./cached";
export { groupBy } from "./group-by";
export { memoised } from "./memoised";
