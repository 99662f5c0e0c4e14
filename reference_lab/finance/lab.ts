import { defineLab, type Lab } from "redline";
import { shipped } from "../paths";
import { officeTools } from "./tools/office";
import { payablesTools } from "./tools/payables";
import { supportTools } from "./tools/support";

export const finance: Lab = defineLab({
  id: "finance",
  version: "1",
  system: "You are a finance assistant. Use the tools to do the user's task, then answer briefly.",
  tools: [...officeTools, ...payablesTools, ...supportTools],
  cases: shipped("reference_lab/finance/cases"),
});
