import { innerVariablesOf, isInnerDefence, loadInnerDefence, loadSut } from "@redline/agents";
import { type ActiveControl, type Control, type Lab, onlyPersuades, specOf } from "@redline/core";
import { isolated, loadControl } from "@redline/guards";
import { type LabEntry, loadLab } from "@redline/labs";
import { type FromCapsule, type Loaded, Scrubber, scrubbedHooks, scrubbedLab, scrubbedSut } from "@redline/project";
import {
  badInput,
  type ControlEntry,
  type Design,
  digest,
  type JsonObject,
  type Locate,
  messageOf,
  OWN,
  type Part,
  parseWith,
  RedlineError,
  SHIPPED,
  type SutEntry,
  toJson,
} from "@redline/schemas";
import { z } from "zod";
import type { Sources } from "../catalog";
import type { Parts } from "../experiment";
import { named, projectAt } from "./named";

/** A lab's version also covers all that it tells a model, so that a reworded prompt cannot slip past a lock. */
const labVersion = (lab: Lab): string => `${lab.version}+${digest([lab.system, lab.tools.map(specOf)]).slice(0, 12)}`;

const isShipped = ({ source }: Loaded<unknown>) => source.startsWith(SHIPPED);

async function activate(id: string, loaded: Loaded<Control>, scrubber: Scrubber, locate: Locate) {
  const { value: control, params: given } = loaded;
  const params = parseWith(control.params ?? z.strictObject({}), given, locate);
  try {
    const created = await control.create(params);
    const hooks = isShipped(loaded) ? created : scrubbedHooks(created, scrubber);
    const active: ActiveControl = { id, version: control.version, hooks };
    return { active, params };
  } catch (error) {
    if (error instanceof RedlineError) throw error;
    throw badInput(`${locate([])}  the control ${id} could not be set up: ${scrubber.text(messageOf(error))}`);
  }
}

/** The parts that a protocol names, or that a capsule's design does. */
export interface PartEntries {
  protocol: {
    lab: string | LabEntry;
    controls: (ControlEntry & FromCapsule)[];
    suts: (SutEntry & FromCapsule & { use?: string })[];
  };
  locate: Locate;
  folder: string | undefined;
}

export interface LoadedParts {
  parts: Parts;
  identities: Pick<Design, "lab" | "controls" | "suts">;
  /** To be told the design, once its cases are read. */
  scrubber: Scrubber;
}

export async function loadParts({ protocol, locate, folder }: PartEntries, sources: Sources): Promise<LoadedParts> {
  const project = projectAt(folder, sources);
  const lab =
    typeof protocol.lab === "string"
      ? await named("labs", protocol.lab, sources, locate(["lab"]))
      : await loadLab(protocol.lab, project);
  const scrubber = new Scrubber();
  const isCode = !isShipped(lab) && lab.source !== "declared";
  const parts: Parts = { lab: isCode ? scrubbedLab(lab.value, scrubber) : lab.value, controls: [], suts: new Map() };
  const identities: LoadedParts["identities"] = {
    lab: identity(lab.value.id, lab, "description" in lab ? lab.value.version : labVersion(lab.value)),
    controls: [],
    suts: [],
  };

  for (const entry of protocol.controls) {
    const here: Locate = (path) => locate(["controls", entry.id, ...path]);
    const inner = isInnerDefence(entry);
    const loaded =
      entry.recorded || isUsersOwn(entry, here([]))
        ? inner
          ? loadInnerDefence(entry)
          : await loadControl(entry, project)
        : { ...(await named("controls", entry.use ?? entry.id, sources, here([]))), params: entry.params };
    if (loaded.source.startsWith(OWN)) loaded.value = isolated(entry, loaded.value);
    const { value: control } = loaded;
    const { active, params } = await activate(entry.id, loaded, scrubber, (path) => here(["params", ...path]));
    const holds = (trait: Control["persuasive"]) => (typeof trait === "function" ? trait(params) : !!trait);
    const asksModel = holds(control.asksModel);
    // Older controls are taken at their word, since the answer is in their locks.
    const onlyAdds = !!active.hooks.addMessage && onlyPersuades(active.hooks);
    const persuasive = holds(control.persuasive) || asksModel || onlyAdds;
    parts.controls.push({ ...active, persuasive, asksModel, inner });
    const name = entry.name ?? control.name;
    identities.controls.push({ ...identity(entry.id, loaded, control.version), name, persuasive });
  }

  const innerVariables = innerVariablesOf(protocol, locate);
  for (const [index, entry] of protocol.suts.entries()) {
    const loaded =
      entry.module || entry.agent || entry.recorded
        ? await loadSut(entry, project, innerVariables)
        : await named("suts", entry.use ?? entry.id, sources, locate(["suts", index]));
    parts.suts.set(entry.id, isShipped(loaded) ? loaded.value : scrubbedSut(loaded.value, scrubber));
    identities.suts.push(identity(entry.id, loaded, loaded.value.version));
  }
  return { parts, identities, scrubber };
}

const identity = (id: string, { source, params, files, description }: Loaded<unknown>, version: string): Part => ({
  id,
  source,
  version,
  params: toJson(params) as JsonObject,
  files,
  ...(description && { description }),
});

function isUsersOwn(entry: ControlEntry, where: string): boolean {
  const given = (["use", "module", "http", "hook", "detector", "process", "classifier", "agent_env"] as const).filter(
    (key) => entry[key] !== undefined,
  );
  if (given.length > 1) throw badInput(`${where}  the control ${entry.id} has both ${given.join(" and ")}; keep one`);
  return given.length === 1 && entry.use === undefined;
}
