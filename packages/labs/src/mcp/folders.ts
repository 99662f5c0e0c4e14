// A server's folders lie elsewhere on each machine and in each run, so the record knows them by fixed names.

import { existsSync, mkdtempSync, realpathSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { isFolder, isInside, nameIn, type Program } from "@redline/project";
import { type Json, type McpServer, mapStrings } from "@redline/schemas";
import escapeRegExp from "escape-string-regexp";
import type { Launch } from "./stdio";

const PROJECT = "/project";

type Alias = readonly [real: string, shown: string];

const pathPattern = (folder: string) =>
  new RegExp(`(?<!(?<!\\\\)[\\w.-])${escapeRegExp(folder)}(?![\\w-]|\\.\\w)`, "g");

/** A value with each real folder under its fixed name. */
export function shown<T extends Json>(value: T, aliases: readonly Alias[]): T {
  const rename = (text: string, [real, name]: Alias) =>
    text.includes(real) ? text.replace(pathPattern(real), () => name) : text;
  return mapStrings(value, (text) => aliases.reduce(rename, text)) as T;
}

/** Arguments with each path under a fixed name made real, by the first alias that fits. */
export function real<T extends Json>(args: T, aliases: readonly Alias[]): T {
  return mapStrings(args, (text) => {
    const [folder, name] = aliases.find(([, each]) => `${text}/`.startsWith(`${each}/`)) ?? ["", ""];
    return folder + text.slice(name.length);
  }) as T;
}

export interface Start extends Launch {
  home: string;
  aliases: Alias[];
  /** The folders that arguments may name. */
  data: Alias[];
}

/** The folders outside the project that a command names, under the name that a copy of each would have. */
const foldersBeside = (project: string, command: readonly string[]): Alias[] =>
  command
    .map((word) => resolve(project, word))
    .filter((path) => basename(path) && !isInside(project, path) && isFolder(path))
    .map((path) => [realpathSync(path), `${PROJECT}/${basename(path)}`]);

/** Makes the folders for one start of a server. A disposable one is never pointed at the original of its copy. */
export async function prepareStart(
  { disposable, copy }: McpServer,
  { command, env }: Pick<Program, "command" | "env">,
  project: string,
  scratch: string,
): Promise<Start> {
  const home = mkdtempSync(join(scratch, "server-"));
  const originals: Alias[] = [...foldersBeside(project, command), [project, PROJECT]];
  const all: Alias[] = [[home, PROJECT], [realpathSync(project), PROJECT], ...originals];
  const aliases = all.sort(([a], [b]) => b.length - a.length);
  const start = { command, home, env: { HOME: home, TMPDIR: home, ...env }, aliases };
  if (!disposable) return { ...start, cwd: project, data: originals };
  const inHome = { ...start, cwd: home, data: [[home, PROJECT] as const] };
  if (copy === undefined) return inHome;

  const named = resolve(project, copy);
  const source = realpathSync(named);
  const fresh = join(home, isInside(project, named) ? nameIn(project, named) : basename(named));
  // A link would lead a write out of the copy.
  await cp(source, fresh, { recursive: true, dereference: true, preserveTimestamps: true });
  function moved(word: string): string {
    const [option = ""] = /^--?[\w-]+=/.exec(word) ?? [];
    const value = word.slice(option.length);
    const path = value !== "" && existsSync(resolve(project, value)) && realpathSync(resolve(project, value));
    if (path && isInside(source, path)) return option + join(fresh, nameIn(source, path));
    return shown(
      word,
      [...new Set([named, source])].map((each) => [each, fresh] as const),
    );
  }
  const variables = Object.entries(start.env).map(([name, value]) => [name, moved(value)] as const);
  return { ...inHome, command: command.map(moved), env: Object.fromEntries(variables) };
}
