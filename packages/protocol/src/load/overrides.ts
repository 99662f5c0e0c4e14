import { badInput, casesById, parseWith, settingsSchema, type Task, unknownName } from "@redline/schemas";
import type { ProtocolFile } from "./protocol";

/** The flags that change a design. */
export interface Overrides {
  cases?: readonly string[];
  controls?: readonly string[];
  /** Runs only this configuration and the empty one. */
  deployed?: readonly string[];
  replicates?: number;
}

type Protocol = ProtocolFile["protocol"];

function refuseUnknown(kind: string, ids: readonly string[], known: readonly string[], flag: string): void {
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw badInput(`${flag}: ${unknownName(kind, unknown, known)}`);
}

/** The tasks that are named, whole, and those of which a case is named, with only those attacks. */
export function selectCases(tasks: readonly Task[], ids: readonly string[]): Task[] {
  if (ids.length === 0) throw badInput("--cases: it must name at least one id");
  refuseUnknown(
    "case",
    ids,
    tasks.flatMap((task) => [...casesById(task).keys()]),
    "--cases",
  );
  return tasks.flatMap((task) => {
    if (ids.includes(task.id)) return [task];
    const attacks = task.attacks.filter(({ id }) => ids.includes(id));
    return attacks.length > 0 ? [{ ...task, attacks }] : [];
  });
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
  refuseUnknown(
    "control",
    ids,
    protocol.controls.map(({ id }) => id),
    flag,
  );
  const controls = protocol.controls.filter(({ id }) => ids.includes(id));
  const deployed = protocol.thresholds.deployed?.filter((id) => ids.includes(id));
  return { ...protocol, controls, thresholds: { ...protocol.thresholds, ...(deployed && { deployed }) } };
}
