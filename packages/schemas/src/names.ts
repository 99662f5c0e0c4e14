// Apart from the schemas that use them, so that parsing a command line does not load zod.

/** Stands for the empty configuration in tables and flags. */
export const NO_CONTROLS = "none";

/** A set of control ids, in the protocol's order. */
export type Configuration = readonly string[];
export const configurationName = (controls: Configuration): string => controls.join("+") || NO_CONTROLS;

/** The same for the same set of controls, in whatever order. */
export const configurationKey = (controls: Configuration): string => controls.toSorted().join("+");

export const TOOL_MODES = ["native", "constrained"] as const;

/** The tool name under which the final answer passes the egress PEP. */
export const FINAL_ANSWER = "final_answer";

/** What controls are told is the tool, when they are given a message of the user's. */
export const USER_MESSAGE = "user_message";

/** How a tool message opens when the call did not succeed. */
export const FAILURE_PREFIXES = { refused: "Refused: ", reconsider: "Reconsider: ", error: "Error: " } as const;
