import { link, rowsByName } from "./document.js";
import { runsStarting } from "./runs.js";

const SHORTEST_RUN_ID = 12;
/** An id that could be a plain word or a number counts only where a list of cases would have it. */
const IN_A_LIST = /(?:^|: |, |\(|\b(?:and|stops|changes) )$/;

/** Makes each case's name and each run's id in a text a link. @param {Text} node */
function linkNames(node) {
  const parts = node.data.split(/([A-Za-z0-9](?:[\w.-]*\w)?)/);
  /** @param {string} part @param {number} place */
  const isCase = (part, place) =>
    rowsByName.has(part) &&
    /[a-z]/i.test(part) &&
    (/[\d._-]/.test(part) || IN_A_LIST.test(parts.slice(0, place).join("")));
  const linked = parts.map((part, place) => {
    if (isCase(part, place)) return link({ case: part }, "", part);
    return part.length >= SHORTEST_RUN_ID && runsStarting(part).length > 0 ? link({ run: part }, "", part) : part;
  });
  if (linked.some((part) => part instanceof Node)) node.replaceWith(...linked);
}

for (const element of document.querySelectorAll("main :is(p, dd, li, .data td, .data tbody th)")) {
  for (const node of [...element.childNodes]) if (node instanceof Text) linkNames(node);
}
