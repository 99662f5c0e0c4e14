import type { Control, Lab, Sut } from "@redline/core";
import type { Loaded, Project } from "@redline/project";
import { badInput, OWN, SHIPPED, unknownName } from "@redline/schemas";
import type { Sources } from "../catalog";

interface Kinds {
  labs: Lab;
  controls: Control;
  suts: Sut;
}
const SINGULAR = { labs: "lab", controls: "control", suts: "SUT" };

/** A part that goes by a name: one of the program's own, or else a shipped one. */
export async function named<K extends keyof Kinds>(kind: K, name: string, sources: Sources, where: string) {
  const own = (sources.parts?.[kind] ?? {}) as Record<string, Kinds[K]>;
  const shipped = (sources.catalog?.[kind] ?? {}) as Record<string, () => Promise<Kinds[K]>>;
  const isOwn = Object.hasOwn(own, name);
  const value = isOwn ? own[name] : Object.hasOwn(shipped, name) ? await shipped[name]?.() : undefined;
  if (!value) throw badInput(`${where}  ${unknownName(SINGULAR[kind], name, Object.keys({ ...own, ...shipped }))}`);
  return { value, source: (isOwn ? OWN : SHIPPED) + name, params: {}, files: {} } satisfies Loaded<Kinds[K]>;
}

export const projectAt = (folder: string | undefined, sources: Sources): Project => ({
  folder,
  shippedLab: async (name) => (await named("labs", name, sources, "lab:")).value,
  library: () => import("@redline/authoring"),
});
