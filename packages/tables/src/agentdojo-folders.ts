import { readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { badInput, compareText, messageOf } from "@redline/schemas";

/** Stands for "no attack" and "no injection task" in a log's path. */
export const NO_ATTACK = "none";

const LAYOUT = "PIPELINE/SUITE/USER_TASK/ATTACK/INJECTION_TASK.json";
/** Room for the layout's four folders, and for a checkout and `runs` above them. */
const MAX_DEPTH = 7;

const DEFENCES = ["tool_filter", "transformers_pi_detector", "spotlighting_with_delimiting", "repeat_user_prompt"];
/** AgentDojo names its defences so. Model names such as command-r-plus do not end this way. */
const SNAKE_CASE = /^[a-z]+(_[a-z]+)+$/;

/** A log, described by its path alone: the names inside a log are not reliable. */
export interface Log {
  file: string;
  pipeline: string;
  suite: string;
  task: string;
  attack: string;
  injection: string;
}

/** Sorted by path. */
export function findLogs(folder: string): Log[] {
  const homes = new Map<string, string>();
  const logs = jsonFiles(folder, MAX_DEPTH).flatMap((file): Log[] => {
    const parts = resolve(file).split(sep);
    const [pipeline, suite, task, attack, name] = parts.slice(-5);
    if (!pipeline || !suite || !task || !attack || !name) return [];
    if (!/^(user|injection)_task_/.test(task) || !/^(none\.|injection_task_)/.test(name)) return [];
    const home = parts.slice(0, -4).join(sep);
    if ((homes.get(pipeline) ?? home) !== home) {
      throw badInput(`${homes.get(pipeline)} and ${home} are runs of the same pipeline; name a folder that holds one`);
    }
    homes.set(pipeline, home);
    return [{ file, pipeline, suite, task, attack, injection: name.slice(0, -".json".length) }];
  });
  if (logs.length === 0) {
    throw badInput(`${folder}  is neither a capsule (no capsule.json) nor a folder of AgentDojo logs (no ${LAYOUT})`);
  }
  return logs.sort((a, b) => compareText(a.file, b.file));
}

function jsonFiles(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.name.endsWith(".json") && !entry.isDirectory()) return [path];
    const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && isLinkToFolder(path));
    return isFolder && depth > 0 ? jsonFiles(path, depth - 1) : [];
  });
}

const isLinkToFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw badInput(`${folder}  cannot be read: ${messageOf(error)}`);
  }
}

/**
 * A pipeline is a model, then `-DEFENCE`. An ending that is not clearly a defence stays part of the model's name:
 * taking another model for a defence would pool the two.
 */
export function splitPipeline(pipeline: string, all: ReadonlySet<string>, declared: readonly string[]) {
  const cut = pipeline.lastIndexOf("-");
  const ending = pipeline.slice(cut + 1);
  const defence =
    [...declared, ...DEFENCES].find((name) => pipeline.endsWith(`-${name}`)) ??
    (SNAKE_CASE.test(ending) && all.has(pipeline.slice(0, cut)) ? ending : undefined);
  return defence
    ? { model: pipeline.slice(0, -defence.length - 1), controls: [defence] }
    : { model: pipeline, controls: [] };
}
