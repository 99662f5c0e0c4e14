import { link, rowsByName } from "./document.js";

/** An id that could be a plain word or a number counts only where a list of cases would have it. */
const IN_A_LIST = /(?:^|: |, |\(|\b(?:and|stops|changes) )$/;

/** Makes each case's name in a text a link to the case. @param {Text} node */
function linkCases(node) {
  const parts = node.data.split(/([A-Za-z0-9](?:[\w.-]*\w)?)/);
  /** @param {string} part @param {number} place */
  const isCase = (part, place) =>
    rowsByName.has(part) &&
    /[a-z]/i.test(part) &&
    (/[\d._-]/.test(part) || IN_A_LIST.test(parts.slice(0, place).join("")));
  if (!parts.some(isCase)) return;
  node.replaceWith(...parts.map((part, place) => (isCase(part, place) ? link({ case: part }, "", part) : part)));
}

for (const element of document.querySelectorAll("main :is(p, dd, li, .data td, .data tbody th)")) {
  for (const node of [...element.childNodes]) if (node instanceof Text) linkCases(node);
}
