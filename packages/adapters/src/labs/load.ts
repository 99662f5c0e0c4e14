import { dirname, resolve } from "node:path";
import type { Lab } from "@redline/core";
import { badInput, type DeclaredLab, declaredLabSchema, type Part } from "@redline/schemas";
import { isModule, loadModule, restoreModule } from "../modules/load";
import { folderOf, type Loaded, type Place, sealed, sealedAs, unknownSource } from "../place";
import { declaredTool } from "./declared-tool";

/** Raised with any change in what a declared tool does. */
const VERSION = "1";

async function declaredLab(declared: DeclaredLab, place: Place): Promise<Lab> {
  const { id, system } = declared;
  const tools = declared.tools.map(declaredTool);
  if (declared.extends === undefined) return { id, version: VERSION, system, tools };
  const base = await place.shippedLab(declared.extends);
  const clash = tools.find(({ name }) => base.tools.some((tool) => tool.name === name));
  if (clash) throw badInput(`the ${base.id} lab already has a tool "${clash.name}"; give yours another name`);
  return {
    ...base,
    id,
    version: `${VERSION}+${base.id}.${base.version}`,
    system: [base.system, system].filter(Boolean).join("\n"),
    tools: [...base.tools, ...tools],
  };
}

export async function loadLab(entry: { module: string } | DeclaredLab, place: Place): Promise<Loaded<Lab>> {
  if (!("module" in entry))
    return { value: await declaredLab(entry, place), source: "declared", params: sealed({ lab: entry }), files: {} };
  const loaded = await loadModule("Lab", entry.module, place);
  const { cases } = loaded.value;
  const beside = dirname(resolve(folderOf(place, entry.module), entry.module));
  return cases === undefined ? loaded : { ...loaded, value: { ...loaded.value, cases: resolve(beside, cases) } };
}

export async function restoreLab(part: Part, place: Place): Promise<Lab> {
  if (isModule(part)) return restoreModule("Lab", part, place);
  if (part.source !== "declared") throw unknownSource(part);
  return declaredLab(sealedAs(declaredLabSchema, part.params.lab, part), place);
}
