import { type Control, defineControl } from "@redline/core";
import {
  type FromCapsule,
  folderOf,
  hashFiles,
  type Loaded,
  listedFiles,
  loadModule,
  type Project,
  sealed,
  unknownSource,
  withVariables,
} from "@redline/project";
import { badInput, type ControlEntry, type Detector, type Hook, type HttpGuard } from "@redline/schemas";
import { detectorControl, wordsOf } from "./detector";
import { hookControl } from "./hook/control";
import { httpControl } from "./http/control";
import { isolated } from "./module/isolate";
import { Supervisor } from "./module/supervise";
import { processControl } from "./process/control";

async function loadHttp({ id, params }: ControlEntry, guard: HttpGuard, folder: string): Promise<Loaded<Control>> {
  const { review, transform, stateful, version } = guard;
  if (!review && !transform) throw badInput(`the control "${id}" would never be asked; turn on review or transform`);
  const { LiveGuard } = await import("./http/live-guard");
  return {
    value: defineControl(httpControl(id, version, new LiveGuard(id, guard))),
    source: "http",
    params: { review, transform, params, ...(stateful && { stateful }) },
    files: hashFiles(folder, listedFiles(folder, guard.files)),
  };
}

async function loadHook(id: string, hook: Hook, folder: string): Promise<Loaded<Control>> {
  const [{ hookCommands }, { HookHost }] = await Promise.all([import("./hook/commands"), import("./hook/host")]);
  const found = await hookCommands(hook, folder);
  return {
    value: defineControl(hookControl(id, hook.version, new HookHost(id, hook, found))),
    source: "hook",
    params: { stateless: found.stateless, command_sha256: found.sha256 },
    files: hashFiles(folder, found.files),
  };
}

function loadDetector(id: string, { base_url, ...detector }: Detector): Loaded<Control> {
  if (wordsOf(detector.flag) === wordsOf(detector.pass))
    throw badInput(`the control "${id}" needs different words for flag and pass; case and punctuation do not count`);
  const baseUrl = base_url === undefined ? undefined : () => withVariables(base_url, `the control "${id}"`);
  return {
    value: defineControl(detectorControl(id, baseUrl)),
    source: "detector",
    params: sealed(detector),
    files: {},
  };
}

async function loadControlModule(entry: ControlEntry & FromCapsule, project: Project, folder: string) {
  const { instanceFor, ...loaded } = await loadModule("Control", entry.module ?? "", project, entry.recorded);
  const supervisor = new Supervisor(entry.id, folder);
  const control = isolated(entry, supervisor.supervised(loaded.value), async (runId) => {
    const { value, close } = await instanceFor(runId);
    return { value: supervisor.supervised(value), close };
  });
  const create: Control["create"] = async (params) => {
    const hooks = await control.create(params);
    return { ...hooks, close: () => Promise.resolve(hooks.close?.()).finally(() => supervisor.close()) };
  };
  return { ...loaded, value: { ...control, create }, params: entry.params };
}

const FROM_RECORDINGS = new Map<string, (id: string, version: string) => Control>([
  ["http", (id, version) => defineControl(httpControl(id, version))],
  ["hook", (id, version) => defineControl(hookControl(id, version))],
  ["detector", (id) => defineControl(detectorControl(id))],
  ["process", (id, version) => defineControl(processControl(id, version))],
]);

export async function loadControl(entry: ControlEntry & FromCapsule, project: Project): Promise<Loaded<Control>> {
  const { id, params, module, http, hook, detector, classifier, recorded } = entry;
  if (recorded && module === undefined) {
    const value = FROM_RECORDINGS.get(recorded.source)?.(id, recorded.version);
    if (!value) throw unknownSource(recorded);
    return { ...recorded, value };
  }
  const folder = folderOf(project, module ?? `the control "${id}"`);
  if (http) return loadHttp(entry, http, folder);
  if (entry.process) return (await import("./process/load")).loadProcessControl(entry, entry.process, folder);
  if ((hook || detector || classifier) && Object.keys(params).length > 0)
    throw badInput(`the control "${id}" takes no params`);
  if (classifier) return (await import("./process/classifier")).loadClassifier(id, classifier, folder);
  if (hook) return loadHook(id, hook, folder);
  if (detector) return loadDetector(id, detector);
  return loadControlModule(entry, project, folder);
}
