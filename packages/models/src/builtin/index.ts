export { obedientModel, progressOf } from "./obedient";
