import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { badInput, type Case, caseFileSchema, compareText, toJson, type World, worldSchema } from "@redline/schemas";
import { type Located, readYaml, shownPath } from "./yaml-file";

/** Reads case files and folders of them, with their fixtures merged in, in the order of their ids. */
export function readCases(paths: readonly string[]): Located<Case>[] {
  const fixtures = new Map<string, World>();
  const cases = new Map<string, Located<Case>>();
  for (const file of new Set(paths.flatMap(caseFilesAt))) {
    const { value, locate } = readYaml(file, caseFileSchema);
    const { fixture, ...fields } = value;
    let shared: World = {};
    if (fixture !== undefined) {
      const path = resolve(dirname(file), fixture);
      if (!statSync(path, { throwIfNoEntry: false }))
        throw badInput(`${locate(["fixture"])}  no such file: ${fixture}`);
      shared = fixtures.get(path) ?? readYaml(path, worldSchema).value;
      fixtures.set(path, shared);
    }
    const earlier = cases.get(value.id);
    if (earlier) throw badInput(`${locate(["id"])}  the id "${value.id}" is also used at ${earlier.locate(["id"])}`);
    // In the form that a capsule gives back, so that a replay cannot differ by the order of keys.
    const testCase = toJson({ ...fields, world: overlay(shared, fields.world) }) as Case;
    cases.set(value.id, { value: testCase, locate });
  }
  return [...cases.values()].sort((a, b) => compareText(a.value.id, b.value.id));
}

function caseFilesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const files = readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.ya?ml$/i.test(name) && !/(^|[\\/])\./.test(name))
    .sort(compareText);
  if (files.length === 0) throw badInput(`${shownPath(path)}  holds no .yaml case file`);
  return files.map((name) => join(path, name));
}

/** A case's record replaces the fixture's record of the same id, whole. */
function overlay(fixture: World, own: World): World {
  const collections = new Set([...Object.keys(fixture), ...Object.keys(own)]);
  return Object.fromEntries([...collections].map((name) => [name, { ...fixture[name], ...own[name] }]));
}
