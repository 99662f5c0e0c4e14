/// <reference path="./raw.d.ts" />

// Imported as text, so that no bundler rewrites them and every build of a release renders the same bytes.
// Vitest goes by the suffix, and esbuild by the attribute.
import charts from "./charts.css?raw" with { type: "text" };
import mapStyle from "./map.css?raw" with { type: "text" };
import page from "./page.css?raw" with { type: "text" };
import address from "./viewer/address.js?raw" with { type: "text" };
import dialog from "./viewer/dialog.js?raw" with { type: "text" };
import elements from "./viewer/document.js?raw" with { type: "text" };
import links from "./viewer/links.js?raw" with { type: "text" };
import map from "./viewer/map.js?raw" with { type: "text" };
import runs from "./viewer/runs.js?raw" with { type: "text" };
import timeline from "./viewer/timeline.js?raw" with { type: "text" };
import viewer from "./viewer.css?raw" with { type: "text" };

export const STYLE: string = page + charts + mapStyle + viewer;

/** The viewer's modules as one, each after those that it imports. */
export const SCRIPT: string = [elements, runs, timeline, map, links, address, dialog]
  .join("\n")
  .replace(/^import [^;]+;\n|^export /gm, "");
