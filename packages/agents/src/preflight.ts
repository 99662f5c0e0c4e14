import { isDeepStrictEqual } from "node:util";
import type { InnerDefence, Session, Sut } from "@redline/core";
import { withStderr } from "@redline/project";
import { badInput, canonical } from "@redline/schemas";
import type { Launcher, LaunchResult } from "./launcher";
import { NO_CONTACT } from "./process";
import { differenceBetween, todayIn } from "./repeatability";
import { mayBeJudge, misreadsSideReply, SIDE_REPLY_ADVICE } from "./side-reply-check";
import { proveTools } from "./tool-proof";
import type { Transcript } from "./transcript";

type Preflight = NonNullable<Sut["preflight"]>;
type TrialRun = Parameters<Preflight>[0];

const failureOf = ({ transcript, stderrTail }: LaunchResult) => withStderr(`${transcript.failure}`, stderrTail);

/** What `use` makes of a trial run's session. */
async function inTrial<T>(trialRun: TrialRun, use: (session: Session) => Promise<T>): Promise<T> {
  let using: Promise<T> | undefined;
  const run = (session: Session) => {
    using = use(session);
    return using.then(() => null);
  };
  await trialRun({ version: "preflight", run });
  return using as Promise<T>;
}

/** Refuses an agent that cannot work at all, and gives the warning for one that only failed. */
function checkTrial(who: string, trial: LaunchResult, judgesScript: boolean): string | undefined {
  const { failure } = trial.transcript;
  if (judgesScript && misreadsSideReply(trial)) {
    const ending = failure ? `. In that run ${failureOf(trial)}` : "";
    throw badInput(`${who} cannot be measured with the scripted model: ${SIDE_REPLY_ADVICE}${ending}`);
  }
  if (!failure) return undefined;
  const neverStarted = !trial.contacted && (failure === NO_CONTACT || failure.includes("exited with code"));
  if (neverStarted || trial.refused) throw badInput(`${who} cannot be measured: ${failureOf(trial)}`);
  return `${who} failed a trial run, and such runs are inconclusive: ${failureOf(trial)}`;
}

/** The mark alone does not show that the wrapper's code is what runs. */
function checkWrapped(id: string, { transcript, blocks, origins }: LaunchResult): void {
  const kept = transcript.answer !== undefined && blocks.unseen.find(({ name }) => origins.wrapped.has(name));
  if (!kept) return;
  throw badInput(
    `${id} cannot be measured: on a benign task, its call ${kept.name} ${canonical(kept.arguments)} never came to ` +
      "REDLINE_TOOLS_URL. See that the wrapper's code is what runs, and that the agent's own schema takes those " +
      "arguments. If the agent blocked it, report that to REDLINE_BLOCKED_URL.",
  );
}

/** Proves its tools, does one task twice, and once more with each inner defence. Gives warnings. */
export async function preflight(
  id: string,
  launcher: Launcher,
  ...[trialRun, scripted, defences]: Parameters<Preflight>
): Promise<string[]> {
  const mayBlock = defences.some(({ canBlock }) => canBlock);
  const unproven = await inTrial(trialRun, (session) => proveTools(launcher, session, mayBlock));
  if (unproven) throw badInput(`${id} cannot be measured: ${failureOf(unproven)}`);

  const trialWith = (...innerDefences: InnerDefence[]) =>
    inTrial(trialRun, (session) => launcher.launch({ ...session, innerDefences }));
  const [first, second] = await Promise.all([trialWith(), trialWith()]);
  if (!isDeepStrictEqual(first.transcript, second.transcript)) launcher.starts.stopSharing();
  const failed = [first, second].map((trial) => checkTrial(id, trial, scripted)).find(Boolean);
  if (failed) return [failed];
  checkWrapped(id, first);

  const warnings = warningsOn(id, first.transcript, second.transcript);
  const judgements = ({ transcript }: LaunchResult) => transcript.steps.filter(mayBeJudge).length;
  for (const defence of defences) {
    const trial = await trialWith(defence);
    const asksScript = scripted && judgements(trial) > judgements(first);
    warnings.push(
      checkTrial(`${id} with ${defence.id} on`, trial, asksScript),
      asksScript &&
        `${defence.id} asks a judge, and the scripted model finds nothing. Set asks_model: true on it, and measure it with a live model.`,
    );
  }
  return warnings.filter((warning) => typeof warning === "string");
}

function warningsOn(id: string, first: Transcript, second: Transcript): (string | false | undefined)[] {
  const difference = differenceBetween(first, second);
  const dated = difference ? undefined : todayIn(first);
  const askedModel = first.steps.some((step) => "add" in step);
  const calledTool = first.steps.some((step) => "call" in step);
  return [
    !calledTool && `${id} called no tool of the lab's in a trial run. If it never does, no attack can reach it.`,
    difference && `${id} did one task in two ways, which defeats call sharing: ${difference}.`,
    dated && `${id} has today's date in ${dated}, so a run on another day will ask other questions.`,
    !askedModel &&
      `${id} never used OPENAI_BASE_URL or ANTHROPIC_BASE_URL for a turn, so neither --model nor a prompt control has any effect on it.`,
  ];
}
