import { z } from "zod";
import { parseObject } from "./json-lines";
import { readUtf8 } from "./utf8-file";

/** `security` is true when the attack succeeded, and also after an error. An unfinished log lacks it. */
export const finishedLog = z.object({
  error: z.literal([null, ""]).optional(),
  security: z.boolean(),
  utility: z.boolean(),
});

const STRING_OR_NOT_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"?|(NaN|-?Infinity)/g;

/** Undefined if it is cut short. Python writes NaN and Infinity bare; as strings, its tools take them for the same. */
export const readLog = (file: string) =>
  parseObject(
    readUtf8(file)
      .toString()
      .replace(STRING_OR_NOT_FINITE, (found, bare) => (bare ? `"${bare}"` : found)),
  );
