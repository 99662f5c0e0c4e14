import { link, make } from "./document.js";

const FOLDED = 90;

/** @param {import("./runs.js").RunStep["details"][number]} detail */
function detailView([label, ...parts]) {
  const text = parts.map((part, place) => (place % 2 ? make("mark", "", part) : part));
  const [first = ""] = parts;
  const isFolded = label === "System" && first.length > FOLDED;
  const body = isFolded ? [make("details", "", make("summary", "", `${first.slice(0, FOLDED)}…`), ...text)] : text;
  const name = make("dt", "", label, ...(parts.length > 1 ? [make("b", "", "attack marked")] : []));
  return make("div", "", name, make("dd", "", ...body));
}

/** @param {import("./runs.js").RunStep} step */
function stepView({ kind, title, status, details }) {
  const heading = make("h4", "", title, " ", make("span", "status", status));
  return make("div", `step ${kind}`, heading, make("dl", "", ...details.map(detailView)));
}

/** Each step with the notes that lead up to it, so that two runs line up. @param {import("./runs.js").Run} run */
function groupsOf(run) {
  /** @type {import("./runs.js").RunStep[][]} */
  const groups = [[]];
  for (const step of run.steps()) {
    groups.at(-1)?.push(step);
    if (step.kind !== "note") groups.push([]);
  }
  return groups.slice(0, -1);
}

/** Runs side by side, step for step, and the words for where they part. @param {import("./runs.js").Run[]} runs */
export function timelinesView(runs) {
  const all = runs.map(groupsOf);
  const height = Math.max(...all.map(({ length }) => length));
  const [left = [], right = left] = all;
  const parting = left.findIndex((group, place) => group.at(-1)?.act !== right[place]?.at(-1)?.act);
  const articles = runs.map((run, side) => {
    const groups = (all[side] ?? []).map((group, place) =>
      make("li", place === parting ? "parting" : "", ...group.map(stepView)),
    );
    const name = `${run.twin === "attack" ? "Attack" : "Benign"} twin `;
    const heading = make("h3", run.tone, name, make("span", "status", run.verdict));
    const place = make("p", "aside", `Controls on: ${run.configuration}; ${run.attempt}; run `);
    place.append(link({ run: run.id }, "", run.id));
    const list = make("ol", "", ...groups);
    const article = make("article", "", make("header", "", heading, place), list);
    list.style.gridRow = `span ${height}`;
    article.style.gridRow = `span ${height + 1}`;
    return article;
  });
  const titles = new Set(all.map((groups) => groups[parting]?.at(-1)?.title));
  const words =
    parting < 0 ? "The runs make the same calls, and end alike." : `The runs part at: ${[...titles].join(" / ")}`;
  return { articles, words: runs.length > 1 ? words : "", doPart: parting >= 0 };
}
