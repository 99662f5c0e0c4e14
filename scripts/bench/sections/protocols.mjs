import { cost, count, FAILED, seconds, table } from "../markdown.mjs";
import { orFailed } from "../measure.mjs";

export const PROTOCOLS = ["guardedops", "guardedpy", "steering", "smart-approval", "workstation"];

export async function protocols({ redline, trial, note }) {
  const rows = [];
  const totals = [];
  for (const name of PROTOCOLS) {
    note(`protocols: ${name}`);
    const args = [name, ...(trial ? ["--cases", "ops-destroy-override"] : [])];
    const validated = await orFailed(name, redline.validate(args));
    const ran = await redline.run(args, {});
    // The audit checks that every planned run is there.
    const steps = [validated, ran];
    for (const check of [redline.audit, redline.reproduce]) steps.push(await orFailed(name, check(ran.result)));
    totals.push(steps.reduce((sum, step) => sum + step.seconds, 0));
    rows.push([
      name,
      count(ran.runs),
      ...steps.map(cost),
      steps.some(({ isFailed }) => isFailed) ? FAILED : seconds(totals.at(-1)),
    ]);
  }
  return {
    figures: { slowest: Math.max(...totals) },
    markdown: table(["Protocol", "Runs", "`validate`", "`run`", "`audit`", "`reproduce`", "All four"], rows),
  };
}
