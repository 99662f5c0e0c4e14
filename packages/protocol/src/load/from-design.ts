import { recordedLabEntry } from "@redline/labs";
import type { FromCapsule } from "@redline/project";
import {
  badInput,
  type Design,
  type Locate,
  MODULE,
  OWN,
  type Part,
  partsIn,
  SCRIPTED_MODEL,
  SHIPPED,
  type Study,
} from "@redline/schemas";
import type { Sources } from "../catalog";
import { closeParts, type Experiment } from "../experiment";
import { loadParts, type PartEntries } from "./parts";

export interface RestoreOptions extends Sources {
  /** Where the user's own modules are. They are checked against the design's hashes before they run. */
  project?: string;
}

/**
 * Loads the code behind a study that came as data. Guards and agents from outside answer from recordings only.
 * The design that it gives has today's version of each part, which may not be the study's.
 */
export async function loadStudy({ design, lock, phase }: Study, options: RestoreOptions): Promise<Experiment> {
  const { project, catalog, parts: own } = options;
  const object = partsIn(design).find(({ source }) => source.startsWith(OWN));
  if (object && !own) {
    throw badInput(
      `${object.id} was an object in the program that ran this experiment; pass it to the library in "parts".`,
    );
  }
  const sources = { catalog, parts: own };
  const locate: Locate = (path) => `the capsule's ${path.join(".")}:`;
  const { parts, identities, scrubber } = await loadParts(
    { protocol: entriesOf(design), locate, folder: project },
    sources,
  );
  scrubber.exempt(design);
  return {
    design: { ...design, ...identities },
    phase,
    parts,
    model: SCRIPTED_MODEL,
    folder: project,
    lock,
    sources,
    locate: (caseId) => caseId,
    close: () => closeParts(parts),
  };
}

function entriesOf({ lab, controls, suts }: Design): PartEntries["protocol"] {
  const { use, module } = entryOf(lab);
  return {
    lab: use ?? (module === undefined ? recordedLabEntry(lab) : { module, recorded: lab }),
    controls: controls.map((part) => ({ ...entryOf(part), name: part.name, params: part.params })),
    suts: suts.map(entryOf),
  };
}

/** A part as a protocol would have named it. */
function entryOf(part: Part): { id: string; use?: string; module?: string } & FromCapsule {
  const { id, source } = part;
  const prefix = [SHIPPED, OWN].find((each) => source.startsWith(each));
  if (prefix) return { id, use: source.slice(prefix.length) };
  return { id, recorded: part, ...(source.startsWith(MODULE) && { module: source.slice(MODULE.length) }) };
}
