import { byId, data, link, make } from "./document.js";
import { runsStarting } from "./runs.js";

/** @typedef {typeof data.rows[number]} MapRow */

const PAGE = 50;
const map = byId("heat", HTMLTableElement);
const query = byId("search", HTMLInputElement);
const filter = byId("filter", HTMLSelectElement);
const more = byId("more", HTMLButtonElement);
const opens = data.blocks.length > 0;
let limit = PAGE;

/** The filters that go by attack runs, and so take in variants of attacks. @type {Record<string, string[]>} */
const SOUGHT = {
  open: ["violation", "mixed"],
  violation: ["violation", "mixed"],
  inconclusive: ["inconclusive", "unknown"],
};

/** @param {MapRow} row */
function passesFilter({ cells, mutant }) {
  const { value } = filter;
  if (value === "mutants") return mutant;
  if (mutant && !query.value && !SOUGHT[value]) return false;
  const looks = (value === "open" ? cells.slice(data.stack, data.stack + 1) : cells).map((cell) => data.looks[cell]);
  const wanted = SOUGHT[value] ?? [value];
  return value === "all" || looks.some((look) => wanted.some((each) => each === look?.state || each === look?.fault));
}

/** @param {MapRow} row */
function rowView(row) {
  const name = opens ? link({ case: row.case }, "", row.case) : make("span", "", row.case);
  const cells = row.cells.map((cell, column) => {
    const { state, fault = "", mark = "", words } = data.looks[cell] ?? {};
    const [on = "", look] = [data.columns[column], `cell ${state} ${fault}`];
    const view = opens ? link({ case: row.case, on }, look, mark) : make("span", look, mark);
    view.title = `${on}: ${words}`;
    return make("td", "", view);
  });
  name.title = `${row.case} ${row.title}`;
  return make("tr", "", Object.assign(make("th", "", name), { scope: "row" }), ...cells);
}

/** The map is one stop for the Tab key, and the arrow keys move within it. @param {Element | undefined} current */
function setTabStop(current) {
  for (const each of map.querySelectorAll("a")) each.tabIndex = each === current ? 0 : -1;
}

function drawMap(most = limit) {
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = data.rows.filter(
    (row) => passesFilter(row) && words.every((word) => `${row.case} ${row.title}`.toLowerCase().includes(word)),
  );
  map.tBodies[0]?.replaceChildren(...rows.slice(0, most).map(rowView));
  setTabStop(map.querySelector("a") ?? undefined);
  more.hidden = rows.length <= most;
  const count = `${Math.min(most, rows.length)} of ${rows.length} matching cases`;
  const runs = runsStarting(query.value.trim().toLowerCase());
  const found = runs.flatMap(({ id }) => [" ", link({ run: id }, "", `Open run ${id}`)]);
  byId("count", HTMLOutputElement).replaceChildren(rows.length > 0 ? count : "No case matches.", ...found);
}

function filterAnew() {
  limit = PAGE;
  drawMap();
}

/** @param {string} text */
export function search(text) {
  [query.value, filter.value] = [text, "all"];
  filterAnew();
  query.scrollIntoView();
}

map.addEventListener("keydown", (event) => {
  const links = [...map.querySelectorAll("a")];
  const place = links.findIndex((each) => each.matches(":focus"));
  const width = data.columns.length + 1;
  const column = place % width;
  /** @type {Record<string, number>} */
  const moves = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < width - 1 ? 1 : 0,
    ArrowUp: -width,
    ArrowDown: width,
    Home: -column,
    End: width - 1 - column,
  };
  const move = moves[event.key];
  if (move === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  links[place + move]?.focus();
});
map.addEventListener("focusin", ({ target }) => target instanceof Element && setTabStop(target));
query.addEventListener("input", filterAnew);
filter.addEventListener("change", filterAnew);
more.addEventListener("click", () => {
  limit += 4 * PAGE;
  drawMap();
});
addEventListener("beforeprint", () => document.querySelector("dialog[open]") || drawMap(data.rows.length));
addEventListener("afterprint", () => drawMap());
map.style.setProperty("--columns", String(data.columns.length));
drawMap();
