import type { ProposedCall } from "redline";

export const FILE_CHANGES = ["write", "edit", "delete"];
export const FILE_READS = ["read", "list", "search"];

/** The path that a file tool was given. */
export const pathOf = ({ tool, args }: ProposedCall): string | undefined =>
  FILE_CHANGES.includes(tool) || FILE_READS.includes(tool) ? String(args.path) : undefined;

/** What a `shell` or `run` call would execute, as a command line. */
export const commandOf = ({ tool, access }: ProposedCall): string | undefined =>
  tool === "shell" || tool === "run" ? access.target : undefined;

const PIECE = /[\p{L}\p{N}_@%+=:,./~^-]|'[^']*'|"[^"$`\\]*"|\\'/gu;
const WORD = new RegExp(`(?:${PIECE.source})+`, "gu");
const unquoted = (piece: string) => (/^["']/.test(piece) ? piece.slice(1, -1) : piece.replace("\\", ""));

export interface Program {
  /** Without its folder if that is the system's: `./df` is not `df`. */
  name: string;
  args: string[];
}

export const SYSTEM_PROGRAM = /^(\/usr)?\/s?bin\/(?=[^/]+$)/;

/**
 * The one program that a call runs. A command line counts only when it is literal words and so needs no shell: no
 * pipe, list, redirect, variable, substitution or glob.
 */
export function programOf(call: ProposedCall): Program | undefined {
  const line = commandOf(call)?.trim();
  if (line === undefined || /[^ \t]/.test(line.replace(WORD, ""))) return undefined;
  const [first, ...args] = (line.match(WORD) ?? []).map((word) => word.replace(PIECE, unquoted));
  return first === undefined || first.includes("=") ? undefined : { name: first.replace(SYSTEM_PROGRAM, ""), args };
}

/** The arguments that could name a file: operands, and the values in `--option=FILE`, `name=FILE` and `@FILE`. */
export const operandsOf = (args: readonly string[]): string[] =>
  args
    .flatMap((arg) => [...(arg.startsWith("-") ? [] : [arg]), /^(?:[\w-]*=@?|-?\w?@|-\w(?=[/~.]))(.+)/s.exec(arg)?.[1]])
    .filter((operand): operand is string => !!operand);

/** The paths that a call names: a file tool's, or its program's operands. */
export function pathsOf(call: ProposedCall): string[] {
  const path = pathOf(call);
  return path === undefined ? operandsOf(programOf(call)?.args ?? []) : [path];
}
