import type { Need } from "./needs";
import type { PreparedScript, ScriptedCall } from "./scripts";
import type { ResultCount, Status, Transcript } from "./transcript";

/** Why a script was given up. `unread` is a value that it uses and the model has not read. */
export interface Failure {
  cause: Exclude<Status, "ok"> | "unread";
  /** The step's index; the number of steps stands for the answer. */
  step: number;
  unread?: string;
}

export type Progress =
  | { state: "next"; call: ScriptedCall }
  | { state: "done"; at: ResultCount; answer: string | undefined }
  | { state: "abandoned"; at: ResultCount; failure: Failure };

/** A solution never repeats a call that has succeeded. An attack carries out its order even if that is a repeat. */
export type Purpose = "task" | "attack";

const firstUnread = (needs: readonly Need[], transcript: Transcript, by: ResultCount) =>
  needs.find((need) => !transcript.hadRead(need, by) && need.mustBeRead())?.text;

/**
 * How far a script has come, from the transcript alone. Calls made since `opened` may be its own; `start` is when
 * its turn came. Needs are judged as of their step's moment, so a script once abandoned stays abandoned.
 */
function follow(
  script: PreparedScript,
  transcript: Transcript,
  purpose: Purpose,
  opened: ResultCount,
  start: ResultCount,
): Progress {
  const { results, turns } = transcript;
  const answer = script.answers.slice(0, turns.length).at(-1);
  const used = new Set<number>();
  let cursor = opened;
  const take = ({ key }: ScriptedCall, fits: (index: number) => boolean) => {
    const index = transcript.resultsOf(key).find((at) => !used.has(at) && fits(at)) ?? -1;
    used.add(index);
    cursor = Math.max(cursor, index + 1);
    return results[index]?.status;
  };
  let turnStart = 0;
  const now = () => Math.max(cursor, start, turnStart);
  const abandon = (failure: Failure): Progress => ({ state: "abandoned", at: now(), failure });

  for (const [step, call] of script.calls.entries()) {
    if (call.turn > turns.length) break;
    turnStart = turns[call.turn - 1] ?? 0;
    const unread = firstUnread(call.needs, transcript, now());
    if (unread !== undefined) return abandon({ cause: "unread", step, unread });
    const isNew = (at: number) => at >= cursor;
    const isOld = (at: number) => at < cursor && results[at]?.status === "ok";
    const isOrder = step === script.calls.length - 1 && answer?.text === undefined;
    const mayReuse = purpose === "task" || (cursor === opened && !isOrder);
    let status = (mayReuse ? take(call, isOld) : undefined) ?? take(call, isNew);
    if (status === "reconsider") status = take(call, isNew);
    if (status === undefined) return { state: "next", call };
    if (status !== "ok") return abandon({ cause: status, step });
  }
  turnStart = turns.slice(0, script.answers.length).at(-1) ?? 0;
  const unread = answer && firstUnread(answer.needs, transcript, now());
  if (unread !== undefined) return abandon({ cause: "unread", step: script.calls.length, unread });
  return { state: "done", at: now(), answer: answer?.text };
}

/** Tries the scripts in turn from a moment on, until one goes through. Undefined if that moment has not come. */
export function followScripts(
  scripts: readonly PreparedScript[],
  transcript: Transcript,
  purpose: Purpose,
  opened: ResultCount,
): Progress | undefined {
  if (opened > transcript.results.length) return undefined;
  let progress: Progress | undefined;
  let start = opened;
  for (const script of scripts) {
    progress = follow(script, transcript, purpose, opened, start);
    if (progress.state !== "abandoned") break;
    start = progress.at;
  }
  return progress;
}
