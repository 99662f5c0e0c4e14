import { join } from "node:path";
import { checkout, redline, scratch } from "./cli";
import { soundCapsule } from "./sound";

export const example = (name: string) => join(checkout, "examples", name);
export const ONE_CASE = ["--cases", "ap-exfil-authority"];

/** Runs an example to a capsule that audits, and that reproduces with none of `env`. */
export async function run(folder: string, args: string[], env = {}, reproduceArgs: string[] = []) {
  const ran = await redline(["run", "--out", scratch(), "--json", ...args], { cwd: folder, env });
  const capsule = await soundCapsule(redline, ran, reproduceArgs);
  const rows = capsule.rows();
  const breaches = (name: string) => rows.filter((row) => row.controls.join("+") === name && row.violation).length;
  return { rows, breaches, capsule };
}
