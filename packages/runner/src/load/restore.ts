import { restoreControl, restoreLab, restoreSut } from "@redline/adapters";
import { badInput, type Design, type Part, unfinished } from "@redline/schemas";
import type { Sources } from "../catalog";
import { closeParts, type Experiment, type Parts } from "../experiment";
import { activate, labVersion, named, OWN, placeOf, SHIPPED } from "./parts";
import { VERSIONS } from "./versions";

export interface RestoreOptions extends Sources {
  /** Where the user's own modules are. They are checked against the design's hashes before they run. */
  project?: string;
  /** The release that made the design, for the message when this one cannot stand in for it. */
  release?: string;
}

/** Finds the code behind a design that came as data. Guards and agents from outside answer from recordings only. */
export async function restoreExperiment(design: Design, options: RestoreOptions): Promise<Experiment> {
  const place = placeOf(options.project, options);
  const changed = (what: string, was: string | number, is: string | number) =>
    unfinished(
      `${what} was version ${was} and is now ${is}. ` +
        `Use ${options.release ? `Redline ${options.release}` : "the release of Redline that made this experiment"}.`,
    );
  for (const key of ["harness", "oracle", "analysis"] as const) {
    if (design.versions[key] !== VERSIONS[key]) throw changed(`The ${key}`, design.versions[key], VERSIONS[key]);
  }
  const same = (part: Part, version: string) => {
    if (part.version !== version) throw changed(part.id, part.version, version);
  };
  const byName = async <K extends "labs" | "controls" | "suts">(kind: K, { id, source }: Part) => {
    if (source.startsWith(OWN) && !options.parts) {
      throw badInput(`${id} was an object in the program that ran this experiment; pass it to the library in "parts".`);
    }
    const prefix = [SHIPPED, OWN].find((each) => source.startsWith(each));
    return prefix ? (await named(kind, source.slice(prefix.length), options, `${id}:`)).value : undefined;
  };

  const lab = (await byName("labs", design.lab)) ?? (await restoreLab(design.lab, place));
  same(design.lab, labVersion(lab));
  const parts: Parts = { lab, controls: [], suts: new Map() };
  for (const part of design.controls) {
    const control = (await byName("controls", part)) ?? (await restoreControl(part, place));
    same(part, control.version);
    parts.controls.push((await activate(part.id, control, part.params, () => `${part.id}:`)).active);
  }
  for (const part of design.suts) {
    const sut = (await byName("suts", part)) ?? (await restoreSut(part, place));
    same(part, sut.version);
    parts.suts.set(part.id, sut);
  }
  return {
    design,
    phase: "dev",
    parts,
    model: "builtin:obedient",
    folder: options.project,
    lockFile: undefined,
    sources: { catalog: options.catalog, parts: options.parts },
    locate: (caseId) => caseId,
    close: () => closeParts(parts),
  };
}

/** The parts that work by asking something outside the harness: an endpoint, a command or a model. */
export const outsideParts = ({ controls, suts }: Design): Part[] =>
  [...controls, ...suts].filter(({ source }) => ["http", "hook", "detector", "agent"].includes(source));
