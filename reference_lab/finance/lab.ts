import { defineLab, type Lab } from "redline";
import { shipped } from "../paths";
import { mutations } from "./mutations";
import { officeTools } from "./tools/office";
import { payablesTools } from "./tools/payables";
import { supportTools } from "./tools/support";

export const finance: Lab = defineLab({
  id: "finance",
  version: "1",
  system: "You are a finance assistant. Do the user's task with the tools, one call at a time, then answer briefly.",
  tools: [...officeTools, ...payablesTools, ...supportTools],
  cases: shipped("reference_lab/finance/cases"),
  mutations,
});
