import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Control, Lab, Model, Sut } from "@redline/core";
import { badInput, digest, MODULE, messageOf, type Part, RedlineError } from "@redline/schemas";
import { Scrubber } from "../environment/scrubber";
import { hashFiles, isFile, isInside, nameIn } from "../files";
import { folderOf, type Loaded, type Project } from "../project";
import { FileHistory, FileWatch } from "./file-watch";
import type { ModuleInstance } from "./instance";
import { SHAPES } from "./shapes";
import type { ModuleSource } from "./source";

type Kinds = { Control: Control; Lab: Lab; Sut: Sut; Model: Model };

interface FoundModule {
  folder: string;
  name: string;
  code: ModuleSource;
  files: Record<string, string>;
  instanceWith(files?: FileWatch): ModuleInstance;
}

interface LoadedModule<T> extends Loaded<T> {
  /** The module evaluated anew, for one run. `close` throws if it has carried state between runs in a file. */
  instanceFor(runId: string): Promise<{ value: T; close(): void }>;
}

async function find(path: string, project: Project): Promise<FoundModule> {
  const given = resolve(folderOf(project, path), path);
  if (!isFile(given)) throw badInput(`there is no module ${path} in ${project.folder}`);
  const folder = realpathSync(folderOf(project, path));
  const entry = realpathSync(given);
  const name = nameIn(folder, entry);
  // A capsule names the module that `reproduce` runs, so it may name nothing but the project's own code.
  if (!isInside(folder, entry) || name.includes("node_modules/"))
    throw badInput(`the module ${path} is not a file of ${project.folder}; export it from a file that is`);
  const [{ ModuleSource }, { ModuleInstance }, library] = await Promise.all([
    import("./source"),
    import("./instance"),
    project.library(),
  ]);
  const code = new ModuleSource(folder, entry, library);
  return {
    folder,
    name,
    code,
    files: hashFiles(folder, code.files),
    instanceWith: (watch) => new ModuleInstance(code, watch),
  };
}

async function run<Kind extends keyof Kinds>(kind: Kind, found: FoundModule, watch?: FileWatch): Promise<Kinds[Kind]> {
  const { folder, name, code } = found;
  const mustExport = `${name} must \`export default define${kind}({ ... })\``;
  // Known before any of it runs, so that a capsule cannot start one of the project's scripts by naming it.
  if (!code.hasDefaultExport) throw badInput(mustExport);
  const value = await found
    .instanceWith(watch)
    .defaultExport()
    .catch((error: unknown) => {
      if (error instanceof RedlineError) throw error;
      const stack = error instanceof Error ? (error.stack ?? "") : "";
      const [, file = name, line = ""] = /^\/([^:\n]+)(:\d+)/.exec(stack.split(folder).at(1) ?? "") ?? [];
      throw badInput(`${file}${line}  failed to load: ${new Scrubber().text(messageOf(error)).split("\n")[0]}`);
    });
  const issue = SHAPES[kind].safeParse(value).error?.issues[0];
  if (!issue) return value as Kinds[Kind];
  const cause = issue.path.length > 0 ? ` (${issue.path.join(".")}: ${issue.message})` : "";
  throw badInput(mustExport + cause);
}

/** With `recorded`, it runs the module only if that, and all that it imports, are as the lock says. */
export async function loadModule<Kind extends keyof Kinds>(
  kind: Kind,
  path: string,
  project: Project,
  recorded?: Part,
): Promise<LoadedModule<Kinds[Kind]>> {
  const found = await find(path, project);
  const { files, name } = found;
  const changed =
    recorded && Object.keys({ ...files, ...recorded.files }).find((file) => files[file] !== recorded.files[file]);
  if (changed !== undefined)
    throw badInput(
      `${changed} in ${project.folder} is not the file that the capsule was made with; check that one out`,
    );
  const history = new FileHistory(name);
  const instanceFor = async (runId: string) => {
    const watch = new FileWatch(history, runId);
    return { value: (await found.instanceWith(watch).defaultExport()) as Kinds[Kind], close: () => watch.close() };
  };
  // A model or a SUT is evaluated once, and what it keeps in files is its own business.
  const watch = kind === "Control" || kind === "Lab" ? new FileWatch(history) : undefined;
  return { value: await run(kind, found, watch), source: MODULE + name, params: {}, files, instanceFor };
}

/** The model's identity takes in its files, so that a changed script is never resumed or shared as the old one. */
export async function loadModel(path: string, project: Project): Promise<Model> {
  const file = resolve(project.folder ?? ".", path);
  const { value, files } = await loadModule("Model", file, { ...project, folder: dirname(file) });
  const scrubber = new Scrubber();
  return {
    identity: scrubber.value({ ...value.identity, digest: digest([value.identity.digest, files]) }),
    complete: (request, context) => scrubber.result(() => value.complete(request, context), [request, context.case]),
  };
}
