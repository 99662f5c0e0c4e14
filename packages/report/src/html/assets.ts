/// <reference path="./raw.d.ts" />

// Imported as text, so that no bundler rewrites them and every build of a release renders the same bytes.
// Vitest goes by the suffix, and esbuild by the attribute.
import charts from "./charts.css?raw" with { type: "text" };
import page from "./page.css?raw" with { type: "text" };
import dialog from "./viewer.css?raw" with { type: "text" };
import script from "./viewer.js?raw" with { type: "text" };

export const STYLE: string = page + charts + dialog;
export const SCRIPT: string = script;
