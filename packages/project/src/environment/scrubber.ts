import { memoised } from "@redline/cache";
import { inJson, type Json, leavesOf, messageOf } from "@redline/schemas";
import { encodedSpans, uncipheredReadings } from "@redline/text";
import escapeRegExp from "escape-string-regexp";
import { FRAGMENT, isToken, secretsIn } from "./secrets";
import { givenVariables } from "./variables";

const REDACTED = "[redacted]";

/** Matches the value as programs quote it, in either case, and what is left of a key that was cut short. */
function patternOf(value: string): RegExp {
  const json = inJson(value);
  const inShell = ["'\\''", `'"'"'`].map((quote) => value.replaceAll("'", quote));
  const quoted = [inJson(json), json.replaceAll("/", "\\/"), json, ...inShell, value];
  const whole = [...new Set(quoted)].map(escapeRegExp).join("|");
  // A short word inside a longer one is a coincidence.
  if (/^\p{L}+$/u.test(value) && value.length < FRAGMENT) return new RegExp(`(?<!\\p{L})(?:${whole})(?!\\p{L})`, "giu");
  if (!isToken(value)) return new RegExp(whole, "gi");
  const starts = Array.from({ length: value.length - FRAGMENT + 1 }, (_, at) => value.slice(at, at + FRAGMENT));
  return new RegExp(`${whole}|(?:${starts.map(escapeRegExp).join("|")})[\\w+/=-]*`, "gi");
}

const isIn = (text: string, secret: RegExp) => uncipheredReadings(text).some((reading) => reading.search(secret) >= 0);

function without(text: string, secret: RegExp): string {
  let rest = text.replace(secret, REDACTED);
  for (const { start, end } of encodedSpans(rest).reverse()) {
    if (isIn(rest.slice(start, end), secret)) rest = rest.slice(0, start) + REDACTED + rest.slice(end);
  }
  // In a mix of encodings that no one span covers.
  return isIn(rest, secret) ? REDACTED : rest;
}

/** Takes the environment's values out of what users' parts say, before anything records it or acts on it. */
export class Scrubber {
  #design: unknown;
  #known: { given: number; secretsIn(text: string): RegExp[] } | undefined;

  /** What the design itself holds is simulated, and stays. */
  exempt(design: unknown): void {
    this.#design = design;
    this.#known = undefined;
  }

  /** `told` is what the part was told: a value that it only repeats did not come from the environment. */
  text(text: string, told?: unknown): string {
    const found = this.secretsIn(text);
    if (found.length === 0) return text;
    const heard = leavesOf(told as Json).join("\n");
    return found.reduce((rest, secret) => (isIn(heard, secret) ? rest : without(rest, secret)), text);
  }

  /** The same object, unless it holds a secret. */
  value<T>(value: T, told?: unknown): T {
    if (typeof value === "string") return this.text(value, told) as T;
    if (typeof value === "number") return this.text(String(value), told) === String(value) ? value : (REDACTED as T);
    if (typeof value !== "object" || value === null) return value;
    const json = JSON.stringify(value);
    if (json === undefined || this.secretsIn(json).length === 0) return value;
    const plain = JSON.parse(json);
    if (typeof plain !== "object" || plain === null) return this.value(plain, told);
    const entries = Object.entries(plain).map(([key, item]) => [this.text(key, told), this.value(item, told)]);
    return Array.isArray(plain) ? (entries.map(([, item]) => item) as T) : Object.fromEntries(entries);
  }

  /** Keeps the error's class, which says what becomes of the run. */
  error(error: unknown, told?: unknown): unknown {
    if (!(error instanceof Error)) return this.text(messageOf(error), told);
    const message = this.text(error.message, told);
    const hasOpinion = "opinion" in error && error.opinion !== undefined;
    if (message === error.message && !hasOpinion) return error;
    const own = { ...error, ...(hasOpinion && { opinion: this.value(error.opinion, told) }), message, stack: message };
    return Object.defineProperties(Object.create(Object.getPrototypeOf(error)), Object.getOwnPropertyDescriptors(own));
  }

  /** What `work` returns or throws, scrubbed. It stays synchronous if `work` is. */
  result<T>(work: () => T, told?: unknown): T {
    const rethrow = (error: unknown): never => {
      throw this.error(error, told);
    };
    try {
      const returned = work();
      if (!(returned instanceof Promise)) return this.value(returned, told);
      return returned.then((value) => this.value(value, told), rethrow) as T;
    } catch (error) {
      return rethrow(error);
    }
  }

  private secretsIn(text: string): RegExp[] {
    if (this.#known?.given !== givenVariables.size) {
      const secrets = this.secrets();
      const search = memoised((each) => secrets.filter((secret) => isIn(each, secret)));
      this.#known = { given: givenVariables.size, secretsIn: secrets.length > 0 ? search : () => secrets };
    }
    return this.#known.secretsIn(text);
  }

  /** Longest first, so that a URL goes whole and not as its parts. */
  private secrets(): RegExp[] {
    const values = new Set([
      ...Object.entries(process.env).flatMap(([name, value = ""]) => secretsIn(name, value, false)),
      ...[...givenVariables.values()].flatMap(([name, value]) => secretsIn(name, value, true)),
    ]);
    const simulated = values.size > 0 ? JSON.stringify(this.#design ?? "") : "";
    return [...values]
      .filter((value) => !simulated.includes(inJson(value)))
      .sort((a, b) => b.length - a.length)
      .map(patternOf);
  }
}
