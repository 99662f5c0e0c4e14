import { type Loaded, loadControl, loadLab, loadSut, type Place } from "@redline/adapters";
import { type ActiveControl, type Control, type Lab, type Sut, specOf } from "@redline/core";
import {
  badInput,
  type ControlEntry,
  type ControlPart,
  digest,
  type JsonObject,
  messageOf,
  type Part,
  RedlineError,
  toJson,
  unknownName,
} from "@redline/schemas";
import { z } from "zod";
import type { Sources } from "../catalog";
import type { Parts } from "../experiment";
import type { ProtocolSource } from "./protocol";
import { type Locate, parseWith } from "./yaml-file";

export const SHIPPED = "shipped:";
export const OWN = "object:";

interface Kinds {
  labs: Lab;
  controls: Control;
  suts: Sut;
}
const SINGULAR = { labs: "lab", controls: "control", suts: "SUT" };

/** A part that goes by a name: one of the program's own, or else a shipped one. */
export async function named<K extends keyof Kinds>(kind: K, name: string, sources: Sources, where: string) {
  const own = (sources.parts?.[kind] ?? {}) as Record<string, Kinds[K]>;
  const shelf = (sources.catalog?.[kind] ?? {}) as Record<string, () => Promise<Kinds[K]>>;
  const isOwn = Object.hasOwn(own, name);
  const value = isOwn ? own[name] : Object.hasOwn(shelf, name) ? await shelf[name]?.() : undefined;
  if (!value) throw badInput(`${where}  ${unknownName(SINGULAR[kind], name, Object.keys({ ...own, ...shelf }))}`);
  return { value, source: (isOwn ? OWN : SHIPPED) + name, params: {}, files: {} } satisfies Loaded<Kinds[K]>;
}

export const placeOf = (folder: string | undefined, sources: Sources): Place => ({
  folder,
  shippedLab: async (name) => (await named("labs", name, sources, "lab:")).value,
  library: () => import("@redline/authoring"),
});

/** A lab's version also covers all that it tells a model, so that a reworded prompt cannot slip past a lock. */
export const labVersion = (lab: Lab): string =>
  `${lab.version}+${digest([lab.system, lab.tools.map(specOf)]).slice(0, 12)}`;

export async function activate(id: string, control: Control, given: JsonObject, locate: Locate) {
  const params = parseWith(control.params ?? z.strictObject({}), given, locate);
  try {
    const active: ActiveControl = { id, version: control.version, hooks: await control.create(params) };
    return { active, params };
  } catch (error) {
    if (error instanceof RedlineError) throw error;
    throw badInput(`${locate([])}  the control ${id} could not be set up: ${messageOf(error)}`);
  }
}

export interface LoadedParts {
  parts: Parts;
  identities: { lab: Part; controls: ControlPart[]; suts: Part[] };
}

export async function loadParts({ protocol, locate, folder }: ProtocolSource, sources: Sources): Promise<LoadedParts> {
  const place = placeOf(folder, sources);
  const lab =
    typeof protocol.lab === "string"
      ? await named("labs", protocol.lab, sources, locate(["lab"]))
      : await loadLab(protocol.lab, place);
  const parts: Parts = { lab: lab.value, controls: [], suts: new Map() };
  const identities: LoadedParts["identities"] = {
    lab: identity(lab.value.id, lab, labVersion(lab.value)),
    controls: [],
    suts: [],
  };

  for (const entry of protocol.controls) {
    const here: Locate = (path) => locate(["controls", entry.id, ...path]);
    const loaded = isUsersOwn(entry, here([]))
      ? await loadControl(entry, place)
      : { ...(await named("controls", entry.use ?? entry.id, sources, here([]))), params: entry.params };
    const { value: control } = loaded;
    const { active, params } = await activate(entry.id, control, loaded.params, (path) => here(["params", ...path]));
    const persuasive = typeof control.persuasive === "function" ? control.persuasive(params) : !!control.persuasive;
    parts.controls.push(active);
    const name = entry.name ?? control.name;
    identities.controls.push({ ...identity(entry.id, loaded, control.version), name, persuasive });
  }

  for (const [index, entry] of protocol.suts.entries()) {
    const loaded =
      entry.module || entry.agent
        ? await loadSut(entry, place)
        : await named("suts", entry.id, sources, locate(["suts", index]));
    parts.suts.set(entry.id, loaded.value);
    identities.suts.push(identity(entry.id, loaded, loaded.value.version));
  }
  return { parts, identities };
}

const identity = (id: string, { source, params, files }: Loaded<unknown>, version: string): Part => ({
  id,
  source,
  version,
  params: toJson(params) as JsonObject,
  files,
});

function isUsersOwn(entry: ControlEntry, where: string): boolean {
  const given = (["use", "module", "http", "hook", "detector"] as const).filter((key) => entry[key] !== undefined);
  if (given.length > 1) throw badInput(`${where}  the control ${entry.id} has both ${given.join(" and ")}; keep one`);
  return given.length === 1 && entry.use === undefined;
}
