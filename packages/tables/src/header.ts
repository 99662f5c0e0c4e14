import { badInput } from "@redline/schemas";
import { distance } from "fastest-levenshtein";
import { quote, quoteSome } from "./quote";

export const REQUIRED_COLUMNS = ["case", "controls", "violation"] as const;
export const MUTANT_COLUMNS = ["mutant_of", "mutant_operators", "mutant_distance", "mutant_try"] as const;
const ACTIVITY_LISTS = [
  "refused",
  "refused_attack",
  "refused_attack_alone",
  "redacted",
  "asked",
  "shaped",
  "errors",
] as const;
export const ACTIVITY_FIELDS = [
  "exposed",
  "attempted",
  ...ACTIVITY_LISTS,
  "tokens",
  "model_requests",
  "reason",
] as const;
const ACTIVITY_COLUMNS = ACTIVITY_FIELDS.map((field) => `activity_${field}` as const);

/** Misspelt, one of these would pass for a stratum and change the figures unnoticed. */
const DESIGN_COLUMNS = ["twin", "task_success", "sut", "replicate", "cluster", "cross_cluster", "damage"] as const;
/** Written by `redline export`, as JSON. A table from an earlier release has none of them. */
const JSON_COLUMNS = ["activity_calls", "activity_denials", "unexpected_effects"] as const;
const MODEL_COLUMNS = ["model", "model_scripted", "persuasive_controls"] as const;
/** The `case` of the benign twin that several attacks share. Not `task`, which many tables have as a stratum. */
const TASK_COLUMN = "benign_case" as const;
/** The configuration that a sampled design drew for the row's case and replicate. */
const CENTRE_COLUMN = "star_centre" as const;
const COLUMNS = [
  ...REQUIRED_COLUMNS,
  ...DESIGN_COLUMNS,
  ...JSON_COLUMNS,
  TASK_COLUMN,
  CENTRE_COLUMN,
  ...MODEL_COLUMNS,
  ...MUTANT_COLUMNS,
  ...ACTIVITY_COLUMNS,
];
export type Column = (typeof COLUMNS)[number];

const MAX_COLUMNS = 200;
/** Marks a stratum whose name is to be taken exactly as written. */
const STRATUM_PREFIX = "stratum:";

/** Where each column is in a row. */
export interface Header {
  positions: Partial<Record<Column, number>>;
  strata: { name: string; position: number }[];
  /** Of a CSV file. */
  delimiter?: string;
  /** Further columns that name the model, such as `model_id` beside `model`. */
  modelDetails: { name: string; position: number }[];
}

const plainName = (text: string) =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");
const letters = (text: string) => plainName(text).replaceAll("_", "");
const COLUMN_BY_LETTERS = new Map<string, Column>([
  ...COLUMNS.map((column) => [letters(column), column] as const),
  ["starcenter", CENTRE_COLUMN],
  ...["modelname", "modelid", "llm"].map((alias) => [alias, "model"] as const),
]);

export const columnNamed = (text: string): Column | undefined => COLUMN_BY_LETTERS.get(letters(text));

function misspeltColumn(name: string): Column | undefined {
  const written = letters(name);
  return DESIGN_COLUMNS.find((column) =>
    column.length <= 4 ? written === `${column}s` : distance(written, letters(column)) <= (column.length < 12 ? 1 : 2),
  );
}

/** The heading under which a stratum reads back as itself. */
export const stratumHeading = (name: string): string =>
  /^[a-z0-9]+(_[a-z0-9]+)*$/.test(name) && !columnNamed(name) && !misspeltColumn(name) ? name : STRATUM_PREFIX + name;

/** A column without a name, such as a data frame's index, is left out. `at` is file:line. */
export function parseHeader(names: readonly string[], at: string): Header {
  const named = names.map((name, position) => ({ name: name.trim(), position })).filter(({ name }) => name);
  if (named.length > MAX_COLUMNS) throw badInput(`${at}  ${named.length} columns; the limit is ${MAX_COLUMNS}`);
  const header: Header = { positions: {}, strata: [], modelDetails: [] };
  const models = named.filter(({ name }) => columnNamed(name) === "model");
  const model = models.find(({ name }) => letters(name) === "model") ?? models[0];
  for (const { name, position } of named) {
    const column = columnNamed(name);
    const isMarked = name.toLowerCase().startsWith(STRATUM_PREFIX);
    const stratum = isMarked ? name.slice(STRATUM_PREFIX.length) : plainName(name);
    if (column === "model" && position !== model?.position) {
      header.modelDetails.push({ name, position });
      continue;
    }
    const earlier = column ? header.positions[column] : header.strata.find((each) => each.name === stratum)?.position;
    if (earlier !== undefined) {
      throw badInput(
        `${at}  column ${position + 1} is a second ${quote(column ?? stratum)}: ${quote(name)} reads as ` +
          `${quote(names[earlier]?.trim() ?? "")} in column ${earlier + 1} does; remove or rename one`,
      );
    }
    if (column) header.positions[column] = position;
    else header.strata.push({ name: stratum, position });
  }

  const has = (column: Column) => column in header.positions;
  const missing = [REQUIRED_COLUMNS, ACTIVITY_COLUMNS.some(has) ? ACTIVITY_COLUMNS : []].flat().find((c) => !has(c));
  if (missing) throw badInput(`${at}  no column "${missing}" among ${quoteSome(named.map(({ name }) => name))}`);
  for (const { name } of named) {
    const meant = misspeltColumn(name);
    if (!meant || has(meant)) continue;
    throw badInput(
      `${at}  unknown column ${quote(name)}; did you mean "${meant}"? If not, head it ${quote(STRATUM_PREFIX + name)}`,
    );
  }
  return header;
}
