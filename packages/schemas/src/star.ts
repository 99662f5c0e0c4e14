// The sampled design. A star is one drawn configuration, its centre, and those that differ from it in one control.

import type { Task } from "./case";
import type { Design } from "./design";
import { sha256 } from "./json";
import { type Configuration, configurationKey } from "./names";
import { writtenTaskOf } from "./task";

export const MAX_SAMPLED_CONTROLS = 30;

/** What names a block. */
interface Place {
  task: Task;
  replicate: number;
}

/**
 * Each control is on by the toss of its own coin, so that its pair is drawn evenly from the full factorial's.
 * A task's attacks, their mutants and its benign twin have one centre, and so share calls. Each replicate has another.
 */
export function centreOf({ sampled, controls, settings }: Design, { task, replicate }: Place): string[] | undefined {
  if (!sampled) return undefined;
  const source = writtenTaskOf(task);
  const isOn = (id: string) => sha256(JSON.stringify(["centre", settings.seed, source, replicate, id])) >= "8";
  return controls.map(({ id }) => id).filter(isOn);
}

/** The centre with one control set, in the order of `ids`. */
export const withControl = (ids: Configuration, centre: Configuration, id: string, isOn: boolean): string[] =>
  ids.filter((each) => (each === id ? isOn : centre.includes(each)));

/** Those that every block runs, then the rest of this one's star. */
export function configurationsIn(design: Design, block: Place): string[][] {
  const centre = centreOf(design, block);
  if (!centre) return design.configurations;
  const ids = design.controls.map(({ id }) => id);
  const star = [centre, ...ids.map((id) => withControl(ids, centre, id, !centre.includes(id)))];
  const common = new Set(design.configurations.map(configurationKey));
  return [...design.configurations, ...star.filter((controls) => !common.has(configurationKey(controls)))];
}

/** A star that meets a configuration which every block runs has fewer. */
export const mostConfigurations = ({ sampled, configurations, controls }: Design): number =>
  sampled ? Math.min(configurations.length + controls.length + 1, 2 ** controls.length) : configurations.length;

/** The controls in whose pair a run takes part: all at the centre, one elsewhere in the star, and none outside it. */
export function pairedIn(ids: Configuration, controls: Configuration, centre: Configuration): Configuration {
  if (Math.abs(controls.length - centre.length) > 1) return [];
  const [larger, smaller] = controls.length > centre.length ? [controls, centre] : [centre, controls];
  const differing = larger.filter((id) => !smaller.includes(id));
  if (differing.length !== larger.length - smaller.length) return [];
  return differing.length === 0 ? ids : differing;
}
