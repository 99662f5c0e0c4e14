// The files of this folder run in the reader's browser, joined into one script. They set text only, never markup.

/** @template {Element} T @param {string} id @param {new () => T} type @returns {T} */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no #${id}`);
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {Record<string, string>} place */
export const addressOf = (place) => `#${new URLSearchParams(place)}`;

/** @param {Record<string, string>} place @param {string} className @param {string} text */
export const link = (place, className, text) => Object.assign(make("a", className, text), { href: addressOf(place) });

/** @type {import("../page-data").PageData} */
export const data = JSON.parse(byId("data", HTMLScriptElement).text);

/** By a case's id, and by a task's, which leads to its first case. */
export const rowsByName = new Map(data.rows.toReversed().map((row) => [row.task, row]));
for (const row of data.rows) rowsByName.set(row.case, row);
