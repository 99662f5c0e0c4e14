import { badInput, digest, hashSchema, jsonSchema, modelIdentitySchema, PHASES } from "@redline/schemas";
import { z } from "zod";
import type { CapsuleFolder } from "./folder";
import { Damage, FILES, FORMAT_VERSION, OPTIONAL_FILES } from "./format";
import { jsonDocument, parseJson, validated } from "./json-text";
import { LIMITS, tableLimit } from "./limits";

const count = z.number().min(0);

export const totalsSchema = z.strictObject({
  runs: count,
  inconclusive: count,
  /** Asked by the agents. */
  model_requests: count,
  /** Distinct within their block, and so sent. */
  model_calls: count,
  /** Of the calls that were sent. */
  input_tokens: count,
  output_tokens: count,
  /** Answers to controls and SUTs from outside the harness. */
  outside_calls: count,
});
export type Totals = z.infer<typeof totalsSchema>;

/** The files that the root commits to. The study's id stands for the protocol and the cases. */
export const SEALED_FILES = [FILES.blocks, FILES.outcomes, FILES.assignment, FILES.activity, FILES.analysis] as const;
export type SealedFile = (typeof SEALED_FILES)[number];
export const sealedLimit = (file: SealedFile, runs: number): number =>
  file === FILES.analysis ? LIMITS.file : tableLimit(runs);

/** Files whose bytes a later release may write otherwise. */
export const RENDERED_FILES = [FILES.protocol, FILES.cases, FILES.lock, FILES.markdown, FILES.html] as const;

const manifestSchema = z.strictObject({
  format: z.literal(FORMAT_VERSION),
  root: hashSchema,
  study: hashSchema,
  model: modelIdentitySchema,
  phase: z.enum(PHASES),
  totals: totalsSchema,
  /** Of the content, uncompressed. */
  sealed: z.record(z.enum(SEALED_FILES), hashSchema),
  /** The release of Redline that sealed it. Outside the root, as is all that follows. */
  release: z.string().max(100),
  renderer: z.int().min(1),
  rendered: z.record(z.enum(RENDERED_FILES), hashSchema),
  checksum: hashSchema,
});
export type Manifest = z.infer<typeof manifestSchema>;

export const rootOf = ({ format, study, totals, sealed }: Pick<Manifest, "format" | "study" | "totals" | "sealed">) =>
  digest({ format, study, totals, sealed });

/** What lies outside the root carries a checksum of its own, so that a change to it shows too. */
export const checksummed = (fields: object): string => jsonDocument({ ...fields, checksum: digest(fields) });

export function checkChecksum(file: string, { checksum, ...fields }: { checksum: string }): void {
  if (digest(fields) !== checksum) throw new Damage({ file, message: "does not match its own checksum" });
}

export function readManifest(folder: CapsuleFolder): Manifest {
  const place = { file: FILES.manifest };
  const found = parseJson(z.looseObject({ format: z.int() }), folder.read(FILES.manifest, LIMITS.small), place);
  if (found.format > FORMAT_VERSION) {
    const known = `this release reads format ${FORMAT_VERSION}; use a later one`;
    throw badInput(`${FILES.manifest}: the capsule has format ${found.format}, and ${known}`);
  }
  return validated(manifestSchema, found, place);
}

const timingSchema = z.strictObject({ root: hashSchema, figures: jsonSchema, checksum: hashSchema });

export function readTiming(folder: CapsuleFolder, root: string) {
  const file = OPTIONAL_FILES.timing;
  if (!folder.has(file)) return undefined;
  const timing = parseJson(timingSchema, folder.read(file, LIMITS.small), { file });
  checkChecksum(file, timing);
  if (timing.root !== root) throw new Damage({ file, message: "belongs to a capsule with another root" });
  return timing.figures;
}
