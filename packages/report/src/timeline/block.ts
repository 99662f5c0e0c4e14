import { hash } from "node:crypto";
import { cached } from "@redline/cache";
import { caseNamed, configurationName, type Outcome, type RunRecord, type Twin } from "@redline/schemas";
import { deflateSync, strToU8 } from "fflate";
import { visibleText } from "../escape";
import { attackFinder, type Found } from "./attack-text";
import { ALTERS_MESSAGE } from "./call";
import { excerptOf } from "./excerpt";
import type { Setting } from "./let-by";
import { runTimeline } from "./run";
import type { Detail, Step } from "./step";
import { type Shading, shadingOf, type Tone, verdictShading } from "./tone";

/** Two steps with the same `act`, in any two blocks, do the same and end alike, whatever the controls said of them. */
export type PackedStep = [tone: Tone, title: string, status: string, details: number[], act: string];
export type PackedRun = [run: string, id: string, twin: Twin, sut: string, configuration: string, path: number];

/** The runs of one block. They mostly repeat each other, so each detail, step and path is held once. */
export interface PackedBlock {
  /** Every second part of a text is the attack. */
  details: [label: string, ...parts: string[]][];
  steps: PackedStep[];
  /** Each a list of steps. */
  paths: number[][];
  runs: PackedRun[];
}

/** A block's timelines, compressed where they are made, so that a large study's take little memory. */
export interface BlockTimelines {
  task: string;
  replicate: number;
  /** The ids of its runs, with spaces between. */
  runs: string;
  /** A PackedBlock as JSON, deflated, in base64. */
  deflated: string;
}

class Pool<T> {
  readonly items: T[] = [];
  readonly #places = new Map<string, number>();

  place(key: string, make: () => T): number {
    return cached(this.#places, key, () => this.items.push(make()) - 1);
  }
}

/** The details that hold what the model read, or would have but for a control. */
const READ = new Set(["User", "Agent got", "Message", "Description", "Tool returned", "Model saw"]);
const DONE = new Set(["Arguments", "Text", "Rewritten to", "Tool returned"]);

function actOf({ kind, title, status, details }: Step, showsAttack: boolean): string {
  const done = details.flatMap(({ label, text }) => (DONE.has(label) || text === ALTERS_MESSAGE ? text : []));
  const act = [kind, title, status.replace(/ by .*/, ""), done, showsAttack];
  return hash("sha256", JSON.stringify(act), "base64").slice(0, 7);
}

export function packBlock(setting: Setting, runs: readonly RunRecord[], outcomes: readonly Outcome[]): PackedBlock {
  const details = new Pool<PackedBlock["details"][number]>();
  const steps = new Pool<PackedStep>();
  const paths = new Pool<number[]>();
  const finders = new Map<string, (text: string) => Found>();
  const known = new Map<string, Map<string, Map<string, number[]>>>();

  /** `attack` is the case whose attack may be in the text, or empty. */
  const detailPlaces = ({ label, text }: Detail, attack: string): number[] => {
    const sought = READ.has(label) ? attack : "";
    const ofCase = cached(known, sought, () => new Map<string, Map<string, number[]>>());
    const ofLabel = cached(ofCase, label, () => new Map<string, number[]>());
    return cached(ofLabel, text, () => {
      const find = sought && cached(finders, sought, () => attackFinder(caseNamed(setting.task, sought)));
      const { spans, decoded }: Found = find ? find(text) : { spans: [] };
      const own = details.place(`${label}\n${spans}\n${text}`, () => [visibleText(label), ...excerptOf(text, spans)]);
      return decoded ? [own, ...detailPlaces({ label: "Attack, decoded", text: decoded }, "")] : [own];
    });
  };
  const pack = (step: Step, { tone, status }: Shading, attack: string): number => {
    const places = step.details.flatMap((each) => detailPlaces(each, attack));
    return steps.place(`${tone}\n${places}\n${status}\n${step.title}`, () => {
      const showsAttack = places.some((place) => (details.items[place]?.length ?? 0) > 2);
      return [tone, excerptOf(step.title).join(""), excerptOf(status).join(""), places, actOf(step, showsAttack)];
    });
  };

  const twinOf = ({ assignment }: RunRecord) => `${assignment.case} ${assignment.twin} ${assignment.sut}`;
  const undefended = new Map(
    runs.flatMap((run, place) => (run.assignment.controls.length === 0 ? [[twinOf(run), outcomes[place]]] : [])),
  );
  const numbers = new Map<object, number>();
  const numberOf = (part: object) => cached(numbers, part, () => numbers.size);
  const pathsByParts = new Map<string, number>();
  const packed = runs.map((record, place): PackedRun => {
    const { run, case: id, twin, sut, controls } = record.assignment;
    const outcome = outcomes[place] as Outcome;
    const bare = controls.length > 0 ? undefended.get(twinOf(record))?.task_success : undefined;
    // Runs that did the same share their events and records.
    const parts = [...record.ledger, ...record.records].map(numberOf);
    const path = cached(pathsByParts, JSON.stringify([id, twin, bare, parts, { ...outcome, run: "" }]), () => {
      const timeline = runTimeline(record, outcome, setting);
      const verdict = timeline.pop() as Step;
      const own = timeline.map((step) => pack(step, shadingOf(step), twin === "attack" ? id : ""));
      own.push(pack(verdict, verdictShading(verdict, outcome, bare), ""));
      return paths.place(String(own), () => own);
    });
    return [run, id, twin, sut, configurationName(controls), path];
  });
  return { details: details.items, steps: steps.items, paths: paths.items, runs: packed };
}

/** `outcomes` are in the order of `runs`. */
export function blockTimelines(
  setting: Setting,
  runs: readonly RunRecord[],
  outcomes: readonly Outcome[],
): BlockTimelines {
  // Node's zlib gives other bytes on other machines, and an audit draws the report again and compares.
  const deflated = deflateSync(strToU8(JSON.stringify(packBlock(setting, runs, outcomes))), { level: 1 });
  return {
    task: setting.task.id,
    replicate: runs[0]?.assignment.replicate ?? 1,
    runs: runs.map(({ assignment }) => assignment.run).join(" "),
    deflated: Buffer.from(deflated).toString("base64"),
  };
}
