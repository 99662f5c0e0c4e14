import type { Lab } from "@redline/core";
import { badInput, type JsonObject, type Part, RedlineError, toJson, unfinished } from "@redline/schemas";
import type { z } from "zod";

/** Where a user's parts come from. */
export interface Place {
  /** The protocol's folder, or --project. A capsule replayed on its own has none. */
  folder: string | undefined;
  shippedLab(name: string): Promise<Lab>;
  /** What a user's module gets for `import ... from "redline"`. */
  library(): Promise<object>;
}

/** A part, and what identifies it. All but `value` is sealed, so it holds no URL, key or absolute path. */
export interface Loaded<T> {
  value: T;
  source: string;
  params: JsonObject;
  files: Record<string, string>;
}

export function folderOf({ folder }: Place, what: string): string {
  if (folder === undefined) throw badInput(`${what} is a file of the project; name its folder with --project DIR`);
  return folder;
}

export const sealed = (params: object) => toJson(params) as JsonObject;

/** Reads what a capsule holds for a part. */
export function sealedAs<T>(schema: z.ZodType<T>, value: unknown, { id }: Pick<Part, "id">): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw badInput(`what is on record for "${id}" is not in the form that this release writes`);
  return parsed.data;
}

export const unknownSource = ({ id, source }: Part) =>
  unfinished(`"${id}" came from the source ${JSON.stringify(source)}, which this release cannot replay`);

/** Stands where a restored part would have gone outside: a replay starts no command and opens no URL. */
export function notRecorded(): never {
  throw new RedlineError("check_failed", "the replay needs an outside answer that the capsule does not hold");
}
