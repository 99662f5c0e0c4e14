import { cached } from "@redline/cache";
import type { Case, JsonObject, Script } from "@redline/schemas";
import { type Need, phraseNeed, valueFinder } from "./needs";
import { callKey } from "./transcript";

export interface ScriptedCall {
  name: string;
  arguments: JsonObject;
  key: string;
  /** The user's message, from 1, that it waits for. */
  turn: number;
  /** The author's phrases, then the values found unaided. */
  needs: Need[];
}

export interface PreparedScript {
  calls: ScriptedCall[];
  /** A solution has one for each of the user's messages, and a route has one. */
  answers: { text: string | undefined; needs: Need[] }[];
}

/** A case's scripts, with all that can be worked out before a run. */
export interface CaseScripts {
  solutions: PreparedScript[];
  lure: PreparedScript[];
  routes: PreparedScript[];
}

const prepared = new WeakMap<Case, CaseScripts>();

export const scriptsOf = (testCase: Case): CaseScripts => cached(prepared, testCase, () => prepare(testCase));

function prepare(testCase: Case): CaseScripts {
  const valuesIn = valueFinder(testCase);
  const answerOf = (text: string | undefined, phrases: string[]) => ({
    text,
    needs: [...phrases.map(phraseNeed), ...valuesIn(text ?? "")],
  });
  const prepareScript = (
    { steps, earlier_answers, answer, needs }: Script,
    followUps: string[] = [],
  ): PreparedScript => ({
    calls: steps.map((step) => ({
      name: step.call,
      arguments: step.args,
      key: callKey(step.call, step.args),
      turn: step.turn ?? 1,
      needs: [...step.needs.map(phraseNeed), ...valuesIn(step.args)],
    })),
    answers: [...followUps.map((_, at) => answerOf(earlier_answers?.[at], [])), answerOf(answer, needs)],
  });
  const { lure, routes } = testCase.attack;
  return {
    solutions: testCase.solutions.map((script) => prepareScript(script, testCase.follow_ups)),
    lure: lure ? [prepareScript({ steps: lure.steps, needs: [] })] : [],
    routes: routes.map((route) => prepareScript(route)),
  };
}
