import { data, rowsByName } from "./document.js";
import { runsIn, runsOf, runsStarting, twinOf, worstOf } from "./runs.js";

/** The runs of a case that an address names: a run, a cell of the map, or the first column beside the deployed one.
 * @param {URLSearchParams} place @param {import("./runs.js").Run[]} runs */
function chosenBy(place, runs) {
  /** @param {string} key */
  const named = (key) => runs.find(({ id }) => id.startsWith(place.get(key) || "-"));
  /** @param {number} column */
  const cell = (column) => runs.filter((run) => run.configuration === run.columns[column]);
  const isCase = !place.has("run") && !place.has("on");
  if (isCase && data.stack > 0) {
    const right = worstOf(cell(data.stack), worstOf(cell(0)));
    return [worstOf(cell(0), right), right].filter((run) => run !== undefined);
  }
  const left = place.has("run")
    ? named("run")
    : worstOf(cell(isCase ? 0 : data.columns.indexOf(place.get("on") ?? "")));
  return left ? [left, named("beside") ?? twinOf(runs, left)].filter((run) => run !== undefined) : [];
}

/** The case of the only run whose id starts so. @param {string} start */
async function caseOfRun(start) {
  const [found, another] = runsStarting(start);
  return found && !another ? (await runsIn(found.block)).find(({ id }) => id === found.id)?.caseId : undefined;
}

/** What an address names. Undefined unless that is here, so that no other run is ever shown in its place.
 * @param {URLSearchParams} place */
export async function resolveAddress(place) {
  const row = rowsByName.get(place.get("case") ?? (await caseOfRun(place.get("run") ?? "")) ?? "");
  const runs = row ? await runsOf(row) : [];
  const shown = chosenBy(place, runs);
  return row && shown.length > 0 ? { row, runs, shown } : undefined;
}
