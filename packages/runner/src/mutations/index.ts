export { withMutants } from "./mutants";
