import { existsSync } from "node:fs";
import type { Overrides } from "@redline/protocol";
import type { Prices } from "@redline/runner";
import { NO_CONTROLS, TOOL_MODES } from "@redline/schemas";
import { type Command, InvalidArgumentError, Option } from "commander";

export function positiveInteger(text: string): number {
  if (!/^\d{1,15}$/.test(text) || Number(text) === 0)
    throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

export function rate(text: string): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (!(value <= 1)) throw new InvalidArgumentError("It must be a number from 0 to 1, such as 0.05.");
  return value;
}

/** `INPUT,OUTPUT`. */
function prices(text: string): Prices {
  const [, input, output] = /^(\d*\.?\d+) *, *(\d*\.?\d+)$/.exec(text.trim()) ?? [];
  if (!output) throw new InvalidArgumentError("It must be two prices, of a million input and output tokens: 2.50,10.");
  return { input: Number(input), output: Number(output) };
}

/** Ids joined by commas or `+`. A flag given twice adds up. */
export function idList(text: string, earlier: string[] = []): string[] {
  const ids = text.split(/[,+\s]+/).filter(Boolean);
  if (ids.length === 0) throw new InvalidArgumentError("It must name at least one id.");
  return [...new Set([...earlier, ...ids])];
}

/** Like `idList`, with `none` for the empty configuration. */
export const configuration = (text: string, earlier?: string[]): string[] =>
  text === NO_CONTROLS ? (earlier ?? []) : idList(text, earlier);

export const PROTOCOL_HELP = "a protocol file or a shipped protocol's name (default: ./protocol.yaml, else reference)";

/** The protocol meant when none is named. */
export const protocolOrDefault = (given: string | undefined): string =>
  given ?? (existsSync("protocol.yaml") ? "protocol.yaml" : "reference");

export interface ModelFlags {
  model?: string;
  baseUrl?: string;
  toolMode?: (typeof TOOL_MODES)[number];
  concurrency?: number;
}

export const withModelFlags = (command: Command): Command =>
  command
    .option("--model <spec>", "builtin:obedient, a module, or ollama:, openai:, anthropic:, google: or azure:NAME")
    .option("--base-url <url>", "the model server's address")
    .addOption(new Option("--tool-mode <mode>", "constrained suits models with no tool template").choices(TOOL_MODES))
    .option("--concurrency <n>", "model calls at once, or cores for the built-in model", positiveInteger);

/** Holds one folder for each protocol that is run without --out. */
export const OUT_ROOT = "redline-out";

export interface RunFlags extends ModelFlags, Overrides {
  out?: string;
  reuse?: string;
  prices?: Prices;
  queue?: string;
  maxModelCalls?: number;
  json?: boolean;
}

/** The arguments that `run` and `daemon start` have in common. */
export const withRunFlags = (command: Command): Command =>
  withModelFlags(command.argument("[protocol]", PROTOCOL_HELP))
    .option("--out <dir>", `where the store and capsule go (default: ${OUT_ROOT}/NAME)`)
    .option("--reuse <capsule>", "pay for no reply that this capsule has from the same model")
    .option("--prices <in,out>", "of a million input and output tokens, to show the cost", prices)
    .option("--replicates <n>", "how many times each run is made", positiveInteger)
    .option("--cases <ids>", "only these cases", idList)
    .option("--controls <ids>", "only these controls", idList)
    .option("--deployed <ids>", "only this configuration and the empty one", configuration)
    .option("--queue <url>", "have workers execute the runs, through this Redis")
    .option("--max-model-calls <n>", "stop, resumably, once the experiment has made this many", positiveInteger)
    .option("--json", "print one JSON document");
