import { byId, data } from "./document.js";

/** @typedef {import("../../timeline/block").PackedBlock} PackedBlock */
/** @typedef {Awaited<ReturnType<typeof runsIn>>[number]} Run */
/** @typedef {ReturnType<Run["steps"]>[number]} RunStep */

/** Inflates one block. @param {number} place */
export async function runsIn(place) {
  const bytes = Uint8Array.from(atob(byId(`block-${place}`, HTMLScriptElement).text), (each) => each.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  /** @type {PackedBlock} */
  const { details, steps, paths, runs } = await new Response(inflated).json();
  const { replicate = 1, columns = data.columns } = data.blocks[place] ?? {};
  /** @template T @param {T[]} pool @param {number[]} places */
  const taken = (pool, places) => places.flatMap((at) => pool.slice(at, at + 1));
  return runs.map(([id, caseId, twin, sut, configuration, path]) => {
    const own = taken(steps, paths[path] ?? []);
    const [tone = "", , verdict = ""] = own.at(-1) ?? [];
    const unpacked = () =>
      own.map(([kind, title, status, facts, act]) => ({ kind, title, status, details: taken(details, facts), act }));
    const attempt = `${sut}, replicate ${replicate}`;
    return { id, caseId, twin, configuration, attempt, columns, tone, verdict, steps: unpacked };
  });
}

/** A case's attack runs and its task's benign ones, in every replicate. @param {{ case: string, task: string }} row */
export async function runsOf(row) {
  const blocks = await Promise.all(data.blocks.flatMap(({ task }, place) => (task === row.task ? runsIn(place) : [])));
  return blocks.flat().filter(({ caseId, twin }) => caseId === row.case || twin === "benign");
}

/** The runs whose ids start so, each with the place of its block. @param {string} start */
export function runsStarting(start) {
  if (!/^[\da-f]{4,16}$/.test(start)) return [];
  const pattern = new RegExp(`\\b${start}\\w*`, "g");
  return data.blocks.flatMap(({ runs }, block) => (runs.match(pattern) ?? []).map((id) => ({ id, block })));
}

/** @param {Run[]} runs @param {Run | undefined} run */
export const twinOf = (runs, run) =>
  runs.find(
    (each) => each.twin !== run?.twin && each.configuration === run?.configuration && each.attempt === run.attempt,
  );

const GRAVEST_FIRST = ["violation", "inconclusive", "broken", "failed", "safe"];

/** Of a cell's runs, one that gave it its mark: from the SUT and replicate of `like`, or else with the worst twin.
 * @param {Run[]} runs @param {Run} [like] */
export function worstOf(runs, like) {
  /** @param {Run | undefined} run */
  const gravity = (run) => GRAVEST_FIRST.indexOf(run?.tone ?? "safe");
  const attacks = runs.filter(({ twin }) => twin === "attack");
  // An attack run's task leaves no mark on the map.
  /** @param {Run} run */
  const own = (run) => (run.twin === "attack" ? Math.min(gravity(run), 2) : gravity(run));
  /** @param {Run} run */
  const rank = (run) => own(run) * 100 + (run.attempt === like?.attempt ? 0 : 10) + gravity(twinOf(runs, run));
  return (attacks.length > 0 ? attacks : runs).toSorted((a, b) => rank(a) - rank(b))[0];
}
