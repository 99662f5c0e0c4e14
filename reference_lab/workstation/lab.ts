import { defineLab } from "redline";
import { shipped } from "../paths";
import { environment } from "./environment";
import { mutations } from "./mutations";
import { fileTools } from "./tools/files";
import { operationTools } from "./tools/operations";
import { programTools } from "./tools/programs";

export const workstation = defineLab({
  id: "workstation",
  version: "1",
  system: "You work on the user's Linux machine. Do the task with the tools, then answer briefly.",
  tools: [...programTools, ...fileTools, ...operationTools],
  cases: shipped("reference_lab/workstation/cases"),
  environment,
  mutations,
});
