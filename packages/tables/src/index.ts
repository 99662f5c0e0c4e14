export { type AgentDojoChoice, readAgentDojo } from "./agentdojo";
export { readTable } from "./read";
export type { OutcomeTable } from "./table";
export { writeTable } from "./write";
