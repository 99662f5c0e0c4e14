import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Lab } from "@redline/core";
import { badInput } from "@redline/schemas";
import type { ProtocolFile } from "./protocol";

const WILDCARD = /[*?[{]/;

function insteadOf(pattern: string, key: "cases" | "attacks"): string {
  if (key === "attacks") return "list each file";
  const folder = pattern.slice(0, pattern.lastIndexOf("/", pattern.search(WILDCARD)) + 1);
  const name = folder ? `the folder "${folder}"` : "a folder";
  return `list each file, or ${name} for every .yaml and .yml file under it`;
}

/** The paths that a protocol lists under a key, made absolute. They need not exist. */
export const pathsListed = ({ protocol, folder, locate }: ProtocolFile, key: "cases" | "attacks"): string[] =>
  (protocol[key] ?? []).map((given, at) => {
    const path = resolve(folder, given);
    if (existsSync(path) || !WILDCARD.test(given)) return path;
    throw badInput(
      `${locate([key, at])}  "${given}" is a pattern, which "${key}" does not take; ${insteadOf(given, key)}`,
    );
  });

/** Where a protocol's cases are: where it says, or else with its lab. */
export const casePathsOf = (source: ProtocolFile, { cases }: Lab): string[] =>
  source.protocol.cases || cases === undefined ? pathsListed(source, "cases") : [resolve(source.folder, cases)];
