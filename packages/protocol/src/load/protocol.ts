import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  badInput,
  type ControlEntry,
  type Locate,
  type Protocol,
  type ProtocolInput,
  parseWith,
  protocolSchema,
  type SutEntry,
  settingsSchema,
  unknownName,
} from "@redline/schemas";
import { z } from "zod";
import type { Catalog } from "../catalog";
import { readYaml } from "./yaml-file";

const LOCK_NAME = "experiment.lock.yaml";

/** A protocol as written, with its short forms spelt out. */
export interface ProtocolFile {
  protocol: Omit<Protocol, "controls" | "suts"> & { controls: ControlEntry[]; suts: SutEntry[] };
  locate: Locate;
  folder: string;
  lockFile: string;
}

export function readProtocol(given: string | ProtocolInput, catalog: Catalog | undefined): ProtocolFile {
  let folder = process.cwd();
  let locate: Locate = () => "protocol";
  let value: Protocol;
  if (typeof given === "string") {
    const file = protocolFile(given, catalog?.protocols ?? {});
    ({ value, locate } = readYaml(file, protocolSchema));
    folder = dirname(file);
  } else value = parseWith(protocolSchema, given, locate);

  const controls = value.controls.map((entry) => (typeof entry === "string" ? { id: entry, params: {} } : entry));
  const suts = value.suts.map((entry) => (typeof entry === "string" ? { id: entry } : entry));
  const protocol = { ...value, controls, suts };
  checkReferences(protocol, locate);
  const lockFolder = basename(folder) === "protocols" ? dirname(folder) : folder;
  return { protocol, locate, folder, lockFile: value.lock ? resolve(folder, value.lock) : join(lockFolder, LOCK_NAME) };
}

/** A protocol's name, whatever is wrong with its other keys. */
export const protocolName = (given: string, catalog: Catalog): string =>
  readYaml(protocolFile(given, catalog.protocols), z.object({ name: settingsSchema.shape.name })).value.name;

function protocolFile(name: string, shipped: Readonly<Record<string, string>>): string {
  const isPath = /[\\/]|\.(ya?ml|json)$/i.test(name);
  if (!isPath && Object.hasOwn(shipped, name)) return shipped[name] as string;
  if (existsSync(join(name, "protocol.yaml"))) return resolve(name, "protocol.yaml");
  if (existsSync(name)) return resolve(name);
  // The documented path of a shipped protocol works from any folder.
  const byPath = Object.values(shipped).find((file) => name === `protocols/${basename(file)}`);
  if (byPath || isPath) return byPath ?? resolve(name);
  throw badInput(`no such file, and an ${unknownName("shipped protocol", name, Object.keys(shipped))}`);
}

function checkReferences(protocol: ProtocolFile["protocol"], locate: Locate): void {
  for (const list of ["controls", "suts"] as const) {
    const ids = protocol[list].map(({ id }) => id);
    const again = ids.findIndex((id, index) => ids.indexOf(id) !== index);
    if (again >= 0) throw badInput(`${locate([list, again])}  "${ids[again]}" is listed twice`);
  }
  const known = protocol.controls.map(({ id }) => id);
  const check = (ids: readonly string[], path: PropertyKey[]) => {
    const index = ids.findIndex((id) => !known.includes(id));
    if (index >= 0) throw badInput(`${locate([...path, index])}  ${unknownName("control", String(ids[index]), known)}`);
  };
  check(protocol.thresholds.deployed ?? [], ["thresholds", "deployed"]);
  if (Array.isArray(protocol.design))
    for (const [index, ids] of protocol.design.entries()) check(ids, ["design", index]);
}
