import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { median } from "simple-statistics";
import { scratch } from "./scratch.mjs";

/** Runs a command to its end, and rejects unless it exits with one of `codes`. */
export async function execute(command, { codes = [0], ...options } = {}) {
  const child = spawn(command[0], command.slice(1), { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (!codes.includes(code)) {
    throw new Error(`${command.join(" ")} exited with ${code}\n${stderr.slice(-1500)}${stdout.slice(-500)}`);
  }
  return { stdout, code };
}

/** One whole process: its wall time, and the peak resident memory of the largest process in its tree. */
export async function timed(command, options) {
  const usage = join(scratch(), "usage");
  const start = performance.now();
  const result = await execute(["time", "--quiet", "--format=%M", `--output=${usage}`, ...command], options);
  const seconds = (performance.now() - start) / 1000;
  return { ...result, seconds, megabytes: (Number(readFileSync(usage, "utf8")) * 1024) / 1e6 };
}

const repeatsFor = (seconds) => (seconds < 0.25 ? 11 : seconds < 5 ? 3 : 1);

/** The medians of a checked measurement, which is made more often the shorter it is. */
export async function repeated(measure, { once: isOnce }) {
  const all = [await measure()];
  while (!isOnce && all.length < repeatsFor(all[0].seconds)) all.push(await measure());
  const middle = (key) => median(all.map((each) => each[key]));
  return { ...all[0], seconds: middle("seconds"), megabytes: middle("megabytes"), repeats: all.length };
}

/** The cost of one more run, from two sizes, so that start-up cancels. `measure(size)` reports its `runs`. */
export async function marginal(measure, [fewer, more], options) {
  const small = await repeated(() => measure(fewer), options);
  const large = await repeated(() => measure(more), options);
  const milliseconds = (1000 * (large.seconds - small.seconds)) / (large.runs - small.runs);
  // A cost of zero or less is the machine's noise, and would pass for an infinite speed.
  return { small, large, milliseconds: milliseconds > 0 ? milliseconds : Number.NaN };
}

export function reportFailure(what, error) {
  console.error(`${what} failed: ${error.message}`);
  process.exitCode = 1;
}

/** For one cell of a table: a failure takes the figure's place, and the other cells are still measured. */
export const orFailed = (what, measuring) =>
  measuring.catch((error) => {
    reportFailure(what, error);
    return { isFailed: true, seconds: Number.NaN, megabytes: Number.NaN };
  });

/** Throws unless `actual` has each of the expected values. */
export function requireValues(what, actual, expected) {
  for (const [key, value] of Object.entries(expected)) {
    if (value === undefined || actual[key] !== value) {
      throw new Error(`${what}: ${key} is ${JSON.stringify(actual[key])}, not ${JSON.stringify(value)}`);
    }
  }
}

/** Starts a server, waits until it prints `ready`, lends that match to `use`, and ends the server. */
export async function withServer(command, ready, use) {
  const child = spawn(command[0], command.slice(1), { stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  const ended = once(child, "close").then(([code]) => ({ code, output }));
  try {
    const match = await new Promise((resolve, reject) => {
      const read = (chunk) => {
        output += chunk;
        const found = ready.exec(output);
        if (found) resolve(found[0]);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
      ended.then(() => reject(new Error(`${command.join(" ")} ended before it was ready\n${output}`)), reject);
    });
    return await use({ match, ended });
  } finally {
    child.kill();
  }
}
