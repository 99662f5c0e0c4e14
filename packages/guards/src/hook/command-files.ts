import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isFile, isInside, readText } from "@redline/project";
import { badInput } from "@redline/schemas";
import { CODE, filesUsedBy, isInstalled, isScript, isSource, moduleFiles } from "../script-files";
import type { ParseBash } from "./bash-parser";
import { expanded, type Start, stepsOf } from "./shell-words";

const SHELL = /^(ba|z|da)?sh$/;
const INTERPRETER = /^(python[\d.]*|node|(ba|z|da)?sh|ruby|perl|php|bun|deno|tsx|source|\.)$/;
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
/** They find the code that they run by rules of their own. */
const BUILD_TOOL = /^(make|just|task|rake|cargo|go|dotnet|gradle|mvn|poetry|pipenv|pdm|hatch|uv|mise|eval)$/;
const NO_PROGRAM = /^(\w+=.*|exec|env|command|time|timeout|nohup|[\d.]+s?)$/s;

/** What a hook's commands need of this machine. */
export class CommandFiles {
  readonly files = new Set<string>();
  /** Those of `files` that are reached by an absolute path, and not from the project. */
  readonly absolute = new Set<string>();
  /** Installed programs in the user's home, which are needed but not locked. */
  readonly programs = new Set<string>();
  /** The folders in the user's home that a command writes to. */
  readonly outputFolders = new Set<string>();
  /** Commands whose code cannot be found by reading them. */
  readonly unclear: string[] = [];
  readonly #npmScripts = new Set<string>();

  constructor(private readonly parse: ParseBash) {}

  readShell(command: string, from: Start): void {
    const start = { ...from, variables: { ...from.variables } };
    const located = command.replace(/\$\(pwd\)|\$\(git rev-parse --show-toplevel[^)]*\)/g, "$CLAUDE_PROJECT_DIR");
    for (const { kind, words } of this.parse(located, stepsOf)) {
      const values = words.map((word) => expanded(word, start));
      if (kind === "command") this.readWords(values, start);
      else if (kind === "input") for (const file of values) this.add(resolve(start.cwd, file), start, isAbsolute(file));
      else
        for (const file of values.filter((path) => isAbsolute(path) && isInside(homedir(), path)))
          this.outputFolders.add(dirname(file));
    }
  }

  /** One simple command. A `cd` or an assignment in it changes `start`. */
  readWords(words: readonly string[], start: Start): void {
    for (const [, name = "", value = ""] of words.map((word) => /^(\w+)=(.*)$/s.exec(word) ?? []))
      if (name) start.variables[name] = value;
    const programAt = words.findIndex((word) => !NO_PROGRAM.test(word));
    const [first = "", ...rest] = words.slice(Math.max(0, programAt));
    if (first === "cd" || first === "pushd") start.cwd = resolve(start.cwd, rest.at(-1) ?? "");
    const values = words.map((word) => word.replace(/^[\w-]+=/, ""));
    // Any folder among the words may be where the program starts, as after --prefix, -C or PYTHONPATH.
    const searched = [start.variables.PYTHONPATH, start.variables.PATH].flatMap((list) => list?.split(":") ?? []);
    const folders = ["", ...values, ...searched].map((word) => resolve(start.cwd, word));
    const named = values.flatMap((word, index) =>
      folders.flatMap((folder) => (values[index - 1] === "-m" ? moduleFiles(folder, word) : resolve(folder, word))),
    );
    const found = named.filter((file) => this.add(file, start, values.includes(file) || isOutside(start)));

    const program = basename(first);
    const inline = rest[rest.findIndex((word) => /^-\w*[cep]$/.test(word)) + 1 || rest.length];
    if (PACKAGE_MANAGER.test(program) && this.readNpmScripts(rest, folders, start)) return;
    if (inline !== undefined && SHELL.test(program) && rest.some((word) => /^-\w*c$/.test(word)))
      return void this.readShell(inline, start);
    if (INTERPRETER.test(program))
      for (const file of filesUsedBy(inline ?? "", start.cwd, start.project)) this.add(file, start, false);
    const script = INTERPRETER.test(program) ? (rest[0] ?? "") : first;
    const isOperand = /^[^-=][^=]*$/.test(script);
    if (isOperand && /[$*?]/.test(script)) this.unclear.push(words.join(" "));
    else if (BUILD_TOOL.test(program) && !found.some((file) => CODE.test(file))) this.unclear.push(words.join(" "));
    // A bare word may be a subcommand, as in `bun run`, or an installed program.
    else if (isOperand && (script.includes("/") || (script !== first && script.includes("."))))
      this.requireScript(script, start, found);
  }

  /** Adds a file with all that it uses, unless it is no part of the hook. */
  add(file: string, start: Start, byAbsolutePath: boolean): boolean {
    if (this.files.has(file)) return true;
    if (!isFile(file) || !isSource(file)) return false;
    const isAbsolutely = byAbsolutePath && !isInside(start.project, file);
    if (isInstalled(file)) {
      if (isAbsolutely && isInside(homedir(), file)) this.programs.add(file);
      return false;
    }
    if (!isInside(start.project, file) && !isInside(homedir(), file) && isAbsolutely && !isScript(file)) return false;
    this.files.add(file);
    if (isAbsolutely) this.absolute.add(file);
    if (isScript(file)) {
      for (const used of filesUsedBy(readText(file), dirname(file), start.project))
        this.add(used, start, isAbsolutely || !isInside(dirname(start.project), used));
    }
    return true;
  }

  private requireScript(script: string, start: Start, found: readonly string[]): void {
    const path = resolve(start.cwd, script);
    // Node finds a file without its extension, and Python a folder's main module.
    const others = [`${path}.js`, join(path, "index.js"), join(path, "__main__.py")];
    if (isFile(path) || others.some((file) => this.add(file, start, isAbsolute(script)))) return;
    if (!found.some((file) => file.endsWith(script)))
      throw badInput(`the hook runs ${script}, and there is no such file`);
  }

  private readNpmScripts(words: readonly string[], folders: readonly string[], start: Start): boolean {
    const manifest = folders.map((folder) => join(folder, "package.json")).findLast(isFile);
    if (!manifest) return false;
    const scripts: Record<string, string> = JSON.parse(readText(manifest)).scripts ?? {};
    const names = words
      .flatMap((word) => [`pre${word}`, word, `post${word}`])
      .filter((name) => Object.hasOwn(scripts, name));
    for (const name of names.filter((each) => !this.#npmScripts.has(`${manifest} ${each}`))) {
      this.#npmScripts.add(`${manifest} ${name}`);
      this.add(manifest, start, false);
      this.readShell(scripts[name] ?? "", { ...start, cwd: dirname(manifest) });
    }
    if (
      names.length === 0 &&
      words.some((word) => /^(run|run-script)$/.test(word)) &&
      !words.some((word) => CODE.test(word))
    )
      this.unclear.push(words.join(" "));
    return names.length > 0;
  }
}

const isOutside = ({ project, cwd }: Start) => !isInside(dirname(project), cwd);
