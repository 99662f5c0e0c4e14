import { badInput, LOCK_VERSION, type Lock, STORED } from "@redline/schemas";
import { z } from "zod";
import { type Format, reader } from "./format";
import { format1, lock1 } from "./format-1";
import { FORMAT_VERSION, format2 } from "./format-2";

const FORMATS = [format1, format2];
const LOCKS = [lock1, reader(STORED.lock, (lock) => lock as Lock)];

/** How to read what a capsule or a store of this format holds. `owner` is named if there is no such format. */
export function formatOf(number: number, owner: string): Format {
  const format = FORMATS[number - 1];
  if (format) return format;
  const later = number > FORMAT_VERSION ? "; use a later release" : "";
  throw badInput(`${owner} has format ${number}, and this release reads formats 1 to ${FORMAT_VERSION}${later}`);
}

/** A lock of any format, as it is written. */
export const storedLockSchema = z.looseObject({ lock_version: z.int() }).superRefine((lock, context) => {
  const found = LOCKS[lock.lock_version - 1];
  const message = `this release reads locks of formats 1 to ${LOCK_VERSION}; use the release that wrote it`;
  if (!found) context.addIssue({ code: "custom", message, input: lock.lock_version, path: ["lock_version"] });
  for (const issue of found?.schema.safeParse(lock, { reportInput: true }).error?.issues ?? [])
    context.addIssue({ ...issue });
}) as unknown as z.ZodType<Lock>;

/** What a stored lock says, in the form that `lockOf` gives. */
export const upgradeLock = (stored: Lock): Lock => LOCKS[stored.lock_version - 1]?.upgrade(stored as never) ?? stored;
