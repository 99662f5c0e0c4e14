import type { Lab } from "@redline/core";
import { type Script, type Settings, settingsSchema, type Task, toJson } from "@redline/schemas";
import type { ProtocolFile } from "./protocol";

/** The script takes a turn for each step of a solution and of a route, and one to answer. */
function turnsFor(tasks: readonly Task[]): number {
  const longest = (scripts: readonly Script[]) => Math.max(0, ...scripts.map(({ steps }) => steps.length));
  const needed = tasks.map(
    ({ solutions, attacks }) => longest(solutions) + longest(attacks.flatMap(({ routes }) => routes)) + 1,
  );
  return Math.max(settingsSchema.shape.max_turns.parse(undefined), ...needed);
}

export function settingsOf({ protocol }: ProtocolFile, { tasks = [] }: Lab): Settings {
  const {
    phase,
    lock,
    model,
    lab,
    cases,
    attacks,
    controls,
    suts,
    design,
    max_turns = turnsFor(tasks),
    ...settings
  } = protocol;
  const attacker = protocol.attacker && { ...protocol.attacker, base_url: undefined };
  return toJson({ ...settings, max_turns, attacker }) as Settings;
}
