import {
  canonical,
  caseSchema,
  countRuns,
  type Design,
  MAX_RUNS,
  resolvedProtocolSchema,
  type Study,
  studyOf,
} from "@redline/schemas";
import type { z } from "zod";
import type { CapsuleFolder } from "./folder";
import { Damage, FILES } from "./format";
import { checkExtent, parseJson, parseLines } from "./json-text";
import { overLimit } from "./limits";
import type { Manifest } from "./manifest";

/** The study that the capsule's protocol, cases, model and phase add up to. Whether it is the sealed one is not checked. */
export function readStudy(folder: CapsuleFolder, { model, phase }: Manifest): Study {
  const protocol = parseJson(resolvedProtocolSchema, folder.read(FILES.protocol), { file: FILES.protocol });
  checkResolved(resolvedProtocolSchema, protocol, { file: FILES.protocol });
  const content = folder.read(FILES.cases);
  checkExtent(FILES.cases, content);
  const design: Design = { ...protocol, cases: [...parseLines(caseSchema, FILES.cases, content)] };
  if (countRuns(design) > MAX_RUNS) throw overLimit(FILES.protocol, `plans more than ${MAX_RUNS} runs`);
  for (const [place, each] of design.cases.entries())
    checkResolved(caseSchema, each, { file: FILES.cases, line: place + 1 });
  checkPlannable(design);
  return studyOf(design, model, phase);
}

/** Sealed inputs have every default written out, and those who read them rely on that. */
function checkResolved<T>(schema: z.ZodType<T>, value: T, place: { file: string; line?: number }): void {
  if (canonical(schema.parse(value)) !== canonical(value)) throw new Damage({ ...place, message: "lacks a value" });
}

function checkPlannable({ cases, suts, controls, configurations }: Design): void {
  const repeats = (names: readonly string[]) => new Set(names).size < names.length;
  const idsOf = (parts: readonly { id: string }[]) => parts.map(({ id }) => id);
  if (cases.length === 0) throw new Damage({ file: FILES.cases, message: "holds no case" });
  if (repeats(idsOf(cases))) throw new Damage({ file: FILES.cases, message: "holds a case twice" });
  const known = new Set(idsOf(controls));
  const sets = configurations.map((each) => each.toSorted().join("+"));
  if (repeats(idsOf(suts)) || repeats(idsOf(controls)) || repeats(sets) || configurations.some(repeats))
    throw new Damage({ file: FILES.protocol, message: "names a SUT, control or configuration twice" });
  if (!configurations.every((each) => each.every((id) => known.has(id))))
    throw new Damage({ file: FILES.protocol, message: "has a configuration with a control that it does not define" });
}
