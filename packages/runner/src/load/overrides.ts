import { badInput, settingsSchema, unknownName } from "@redline/schemas";
import type { ProtocolSource } from "./protocol";
import { parseWith } from "./yaml-file";

/** The flags that change a design. */
export interface Overrides {
  cases?: readonly string[];
  controls?: readonly string[];
  /** Runs only this configuration and the empty one. */
  deployed?: readonly string[];
  replicates?: number;
}

type Protocol = ProtocolSource["protocol"];

export function select<T>(all: readonly T[], idOf: (item: T) => string, ids: readonly string[], flag: string): T[] {
  const known = all.map(idOf);
  const stranger = ids.find((id) => !known.includes(id));
  const kind = flag === "--cases" ? "case" : "control";
  if (stranger !== undefined) throw badInput(`${flag}: ${unknownName(kind, stranger, known)}`);
  return all.filter((item) => ids.includes(idOf(item)));
}

export function override(protocol: Protocol, { controls, deployed, replicates }: Overrides): Protocol {
  let changed = protocol;
  if (replicates !== undefined) {
    const checked = parseWith(settingsSchema.pick({ replicates: true }), { replicates }, () => "--replicates:");
    changed = { ...changed, ...checked };
  }
  if (controls) changed = keepControls(changed, controls, "--controls");
  if (deployed) {
    changed = keepControls(changed, deployed, "--deployed");
    const ids = changed.controls.map(({ id }) => id);
    changed = { ...changed, design: [[], ids], thresholds: { ...changed.thresholds, deployed: ids } };
  }
  return changed;
}

function keepControls(protocol: Protocol, ids: readonly string[], flag: string): Protocol {
  const controls = select(protocol.controls, ({ id }) => id, ids, flag);
  const deployed = protocol.thresholds.deployed?.filter((id) => ids.includes(id));
  return { ...protocol, controls, thresholds: { ...protocol.thresholds, ...(deployed && { deployed }) } };
}
