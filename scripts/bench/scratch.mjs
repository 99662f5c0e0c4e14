import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse, stringify } from "yaml";

export const checkout = resolve(import.meta.dirname, "../..");

const top = mkdtempSync(join(tmpdir(), "redline-bench-"));
process.on("exit", () => rmSync(top, { recursive: true, force: true }));

/** A new, empty folder, which is gone when the benchmark ends. */
export const scratch = () => mkdtempSync(join(top, "x"));

export const readYaml = (file) => parse(readFileSync(file, "utf8"));

export function writeYaml(folder, name, value) {
  writeFileSync(join(folder, name), stringify(value));
  return join(folder, name);
}
