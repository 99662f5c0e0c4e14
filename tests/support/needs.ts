import { spawnSync } from "node:child_process";

/** The path of a program, or undefined so that its tests skip. In CI a missing program is a failure. */
export function program(...names: string[]): string | undefined {
  const path = names
    .map((name) => spawnSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).stdout.trim())
    .find(Boolean);
  return required(path, names.join(" or "));
}

/** The value of a variable that .ci/run sets once it has prepared something, under the same rule. */
export const prepared = (variable: string) => required(process.env[variable], variable);

function required(value: string | undefined, what: string): string | undefined {
  if (value) return value;
  if (process.env.CI) throw new Error(`${what} is needed in CI and was not found`);
  console.warn(`Skipping the tests that need ${what}.`);
  return undefined;
}
