export { judge, ORACLE_VERSION } from "./judge";
