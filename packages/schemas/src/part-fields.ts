// Keys that several kinds of user's part have in common.
import { z } from "zod";

export const versionSchema = z
  .union([z.string().min(1), z.int()])
  .transform(String)
  .default("1")
  .describe("Raise it when the part changes in a way that no file shows");
export const filesSchema = z
  .array(z.string())
  .default([])
  .describe("More files or folders whose hashes go into the lock");
export const envSchema = z
  .array(z.string().regex(/^[A-Za-z_]\w*(=.*)?$/s, "must be NAME or NAME=value"))
  .default([])
  .describe("Variables that it gets besides PATH: NAME passes yours on, NAME=value sets one");
export const secondsSchema = z.number().positive().max(3600);
export const commandSchema = z.array(z.string().min(1)).min(1);
