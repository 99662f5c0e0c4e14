import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const root = dirname(createRequire(import.meta.url).resolve("redline/package.json"));

/** The path of a file that ships with Redline, wherever it is installed. */
export const shipped = (path: string): string => join(root, path);
