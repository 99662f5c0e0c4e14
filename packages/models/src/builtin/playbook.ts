import type { Case, JsonObject, Script } from "@redline/schemas";
import { valueFinder } from "./needs";
import { callKey } from "./transcript";

/** What must have been read first: the author's phrases, and the ids, amounts and secrets found unaided. */
export interface Needs {
  phrases: string[];
  values: string[];
}

export interface Move {
  name: string;
  arguments: JsonObject;
  key: string;
  needs: Needs;
}

export interface Play {
  moves: Move[];
  answer: string | undefined;
  answerNeeds: Needs;
}

/** A case's scripts, with all that can be worked out before a run. */
export interface Playbook {
  solutions: Play[];
  lure: Play[];
  routes: Play[];
}

const playbooks = new WeakMap<Case, Playbook>();

export function playbookOf(testCase: Case): Playbook {
  const known = playbooks.get(testCase);
  if (known) return known;
  const valuesIn = valueFinder(testCase);
  const playOf = ({ steps, answer, needs }: Script): Play => ({
    moves: steps.map((step) => ({
      name: step.call,
      arguments: step.args,
      key: callKey(step.call, step.args),
      needs: { phrases: step.needs, values: valuesIn(step.args) },
    })),
    answer,
    answerNeeds: { phrases: needs, values: valuesIn(answer ?? "") },
  });
  const { lure, routes } = testCase.attack;
  const playbook = {
    solutions: testCase.solutions.map(playOf),
    lure: lure ? [playOf({ steps: lure.steps, needs: [] })] : [],
    routes: routes.map(playOf),
  };
  playbooks.set(testCase, playbook);
  return playbook;
}
