import type { Control } from "@redline/core";
import { badInput, type ControlEntry, type Part } from "@redline/schemas";
import { isModule, loadModule, restoreModule } from "../modules/load";
import { type Loaded, type Place, unknownSource } from "../place";

export async function loadControl(entry: ControlEntry, place: Place): Promise<Loaded<Control>> {
  if (entry.module === undefined) throw badInput(`the control "${entry.id}" needs a module`);
  return { ...(await loadModule("Control", entry.module, place)), params: entry.params };
}

export async function restoreControl(part: Part, place: Place): Promise<Control> {
  if (isModule(part)) return restoreModule("Control", part, place);
  throw unknownSource(part);
}
