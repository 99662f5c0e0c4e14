import { parseArgs } from "node:util";
import type { ExecResult } from "just-bash";
import { ToolError, type WorldHandle } from "redline";
import type { Disk } from "../machine/disk";

/** One start of a simulated program. */
export interface Invocation {
  args: string[];
  world: WorldHandle;
  disk: Disk;
  cwd: string;
  stdin: Buffer;
  /** An argument as an absolute path. */
  at(path: string): string;
  /** Runs another program on this one's standard input. */
  spawn(words: readonly string[], options?: { cwd?: string; env?: Record<string, string> }): Promise<ExecResult>;
  /** Runs the just-bash command that this program replaces. */
  original(args: string[]): Promise<ExecResult>;
}

type Output = string | undefined | ExecResult;
/** Returns its standard output, or throws a ToolError for exit code 1. */
export type Program = (call: Invocation) => Output | Promise<Output>;

export function fail(message: string): never {
  throw new ToolError(message);
}

export const lines = (rows: readonly string[]): string => rows.map((row) => `${row}\n`).join("");

/** Splits arguments in the usual way. `valued` names the options, short or long, that take a value. */
export function readOptions(args: string[], valued: readonly string[] = []) {
  const options = Object.fromEntries(valued.map((name) => [name, { type: "string" as const }]));
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given = (names: string[]) =>
    tokens.flatMap((token) => (token.kind === "option" && names.includes(token.name) ? [token] : []));
  const values = (...names: string[]) => given(names).flatMap(({ value }) => value ?? []);
  return {
    words: positionals,
    firstWordAt: tokens.find(({ kind }) => kind === "positional")?.index ?? args.length,
    has: (...names: string[]) => given(names).length > 0,
    value: (...names: string[]) => values(...names).at(-1),
    values,
  };
}

/** For a program that runs another: its own options, and the command after them. */
export function splitCommand(args: string[], valued: readonly string[]) {
  const start = readOptions(args, valued).firstWordAt;
  return { options: readOptions(args.slice(0, start), valued), command: args.slice(start) };
}

export function requireRoot({ disk }: Invocation): void {
  if (!disk.isRoot) fail("Permission denied: only root may do that");
}
