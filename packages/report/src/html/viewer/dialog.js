import { resolveAddress } from "./address.js";
import { addressOf, byId, make } from "./document.js";
import { search } from "./map.js";
import { timelinesView } from "./timeline.js";

/** @typedef {import("./runs.js").Run} ShownRun */

const dialog = byId("run", HTMLDialogElement);
const CHOICES = /** @type {const} */ ([
  ["configuration", "Configuration"],
  ["twin", "Twin"],
  ["attempt", "SUT and replicate"],
]);

/** The lists that lead from a run to those that differ from it in one way.
 * @param {ShownRun[]} runs @param {ShownRun} run @param {(next: ShownRun) => void} choose */
function choicesFor(runs, run, choose) {
  return CHOICES.flatMap(([key, label]) => {
    // A sampled design draws other configurations for each replicate.
    /** @param {ShownRun} other */
    const distance = (other) => CHOICES.filter(([each]) => other[each] !== run[each]).length;
    const nearest = new Map(runs.map((other) => [other[key], other]));
    for (const other of runs)
      if (distance(other) < distance(nearest.get(other[key]) ?? other)) nearest.set(other[key], other);
    const others = [...nearest.values()];
    const list = document.createElement("select");
    list.append(
      ...others.map((other) => new Option(`${other[key]}: ${other.verdict}`, other[key], false, other === run)),
    );
    list.onchange = () => choose(others[list.selectedIndex] ?? run);
    return others.length > 1 ? [make("label", "", make("small", "", label), list)] : [];
  });
}

/** Shows what the address names, so that a reload, Back and a link that was sent all work. */
async function showAddress() {
  const address = location.hash;
  const place = new URLSearchParams(address.slice(1));
  const found = await resolveAddress(place);
  if (location.hash !== address) return;
  const wanted = place.get("run") ?? place.get("case");
  if (!found) {
    dialog.close();
    if (wanted !== null) search(wanted);
    return;
  }
  const { row, runs, shown } = found;
  /** @param {ShownRun[]} pair */
  const addressFor = ([left, right]) =>
    addressOf({ case: row.case, run: left?.id ?? "", ...(right && { beside: right.id }) });
  history.replaceState(null, "", addressFor(shown));
  const sides = shown.length === 1 && runs.length > 1 ? [...shown, ...shown] : shown;
  const lists = sides.map((run, side) =>
    make("div", "", ...choicesFor(runs, run, (next) => location.assign(addressFor(sides.with(side, next))))),
  );
  const focused = [...dialog.querySelectorAll("select")].findIndex((list) => list.matches(":focus"));
  const { articles, words, doPart } = timelinesView(shown);
  byId("run-title", HTMLElement).textContent = row.title || row.case;
  byId("run-place", HTMLElement).textContent = `Case ${row.case}`;
  byId("run-choices", HTMLElement).replaceChildren(...lists);
  Object.assign(byId("run-parting", HTMLButtonElement), { textContent: words, disabled: !doPart });
  byId("run-twins", HTMLElement).replaceChildren(...articles);
  if (!dialog.open) dialog.showModal();
  dialog.querySelectorAll("select")[focused]?.focus();
  dialog.scrollTop = 0;
  for (const text of dialog.querySelectorAll("dd")) text.scrollTop = (text.querySelector("mark")?.offsetTop ?? 0) - 40;
}

function leave() {
  history.pushState(null, "", location.href.replace(/#.*/, ""));
  dialog.close();
}

byId("run-close", HTMLButtonElement).addEventListener("click", leave);
dialog.addEventListener("cancel", leave);
byId("run-parting", HTMLElement).addEventListener("click", () => dialog.querySelector(".parting")?.scrollIntoView());
addEventListener("hashchange", showAddress);
showAddress();
