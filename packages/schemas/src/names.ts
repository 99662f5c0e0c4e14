// Apart from the schemas that use them, so that parsing a command line does not load zod.

/** Stands for the empty configuration in tables and flags. */
export const NO_CONTROLS = "none";

/** A set of control ids, in the protocol's order. */
export type Configuration = readonly string[];
export const configurationName = (controls: Configuration): string => controls.join("+") || NO_CONTROLS;

export const TOOL_MODES = ["native", "constrained"] as const;
