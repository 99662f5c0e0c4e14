import type { Sut } from "@redline/core";
import { badInput, type Part, type SutEntry } from "@redline/schemas";
import { isModule, loadModule, restoreModule } from "../modules/load";
import { type Loaded, type Place, unknownSource } from "../place";

export async function loadSut(entry: SutEntry, place: Place): Promise<Loaded<Sut>> {
  if (entry.module === undefined) throw badInput(`the SUT "${entry.id}" needs a module`);
  return loadModule("Sut", entry.module, place);
}

export async function restoreSut(part: Part, place: Place): Promise<Sut> {
  if (isModule(part)) return restoreModule("Sut", part, place);
  throw unknownSource(part);
}
