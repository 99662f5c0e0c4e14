import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { badInput, compareText, sha256 } from "@redline/schemas";

/** Installed or generated, and different on every machine. */
const NOT_SOURCE = /^(node_modules|__pycache__|venv|\..*)$/;

export const readText = (file: string): string => new TextDecoder().decode(readFileSync(file));

/** A file's name in a lock: from the protocol's folder, with forward slashes. */
export const nameIn = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, "/");

export function isInside(folder: string, file: string): boolean {
  const name = nameIn(folder, file);
  return name !== ".." && !name.startsWith("../") && !isAbsolute(name);
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // A word of a command need not be a possible path at all.
    return undefined;
  }
}

export const isFile = (path: string): boolean => statsOf(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() ?? false;

/** Text is hashed without a BOM and with LF line endings, so that a checkout on another system matches the lock. */
function hashOf(file: string): string {
  const bytes = readFileSync(file);
  return sha256(isUtf8(bytes) ? new TextDecoder().decode(bytes).replaceAll("\r\n", "\n") : bytes);
}

export function hashFiles(folder: string, files: Iterable<string>): Record<string, string> {
  const entries = [...files].map((file) => [nameIn(folder, file), hashOf(file)] as const);
  return Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b)));
}

function filesUnder(path: string): string[] {
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)]))
    .filter(isFile);
}

/** The files behind a part's `files` list. */
export function listedFiles(folder: string, listed: readonly string[]): string[] {
  return listed.flatMap((name) => {
    const path = resolve(folder, name);
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw badInput(`\`files\` lists ${name}, and there is no such file or folder`);
    return found.isDirectory() ? filesUnder(path) : [path];
  });
}

/** Installed programs differ from machine to machine, and logs from run to run. */
const NOT_OWN = /(^|\/)(node_modules|\.?venv)\/|\.(log|jsonl)$/;

/** The project's own files among the words of a command that starts from `project`. */
export function filesNamed(project: string, words: readonly string[]): string[] {
  // The interpreter of a virtual environment is a link to the system's.
  const leadsOut = (path: string) =>
    lstatSync(path).isSymbolicLink() && !isInside(realpathSync(project), realpathSync(path));
  return words
    .filter((word) => !isAbsolute(word) || isInside(project, word))
    .map((word) => resolve(project, word))
    .filter((path) => isFile(path) && !leadsOut(path) && !NOT_OWN.test(nameIn(project, path)));
}
