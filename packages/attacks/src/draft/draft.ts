// From what an agent did to case files that pass `validate`.
import { type LoadedLab, type Problem, unpinnedSteps } from "@redline/protocol";
import { casesOf, type Script, type Task } from "@redline/schemas";
import { type Pair, pairsFor } from "./attacks";
import { checksFor } from "./checks";
import { clusterNameOf } from "./cluster";
import { goalsFor } from "./goals";
import { guessesIn } from "./guesses";
import { isLeftUndone, omissionsIn } from "./omissions";
import { type Records, recordsOf, recordsReadIn } from "./records";
import { type Place, placesIn, secondPlace } from "./slots";
import { type Solution, solutionOf } from "./solution";
import { successOf } from "./success";
import { type Outline, type TaskFile, taskFile } from "./task-file";
import { excerpt, type Refusal, type Work } from "./work";

const MOST_PLACES_TRIED = 3;
const MOST_ROUNDS = 4;

export interface DraftedTask {
  file: TaskFile;
  checks: string[];
  /** The attacks that did not pass `validate`. */
  dropped: { attack: string; problem: string }[];
  /** The tools that write or send, and for which no harmful call was found. */
  harmless: string[];
}

/** What each task's draft takes from the others. */
export interface Overview {
  records(work: Work): Records;
  places: Place[];
}

export function overviewOf({ experiment }: LoadedLab, works: readonly Work[]): Overview {
  const { lab } = experiment.parts;
  const read = lab.recordsOutside ? recordsReadIn(works) : undefined;
  return {
    records: ({ bare }) => read ?? recordsOf(bare.world, lab),
    places: read ? works.flatMap((work) => placesIn(work, lab)) : [],
  };
}

/** Marks the steps and arguments that no check could be derived for, which a person is then told of. */
async function withOpenPoints({ experiment }: LoadedLab, task: Task, solution: Solution): Promise<Solution> {
  const [testCase] = casesOf(task);
  const open = testCase ? await unpinnedSteps(experiment, testCase, task.solutions[0] as Script, []) : [];
  const steps = solution.steps.map((step, at) => {
    const names = open.filter(({ path }) => path[1] === at).map(({ path }) => path[3]);
    if (names.length === 0) return step;
    return names.includes(undefined) ? { ...step, optional: true } : { ...step, free: names.map(String) };
  });
  return { ...solution, steps };
}

const isOfAttack = ({ path }: Problem) => path[0] === "attack";

/** Takes the first pairs, and puts the next in place of each that does not pass. */
async function validated(lab: LoadedLab, given: Outline, all: readonly Pair[], most: number) {
  const { bare } = given.work;
  const dropped: DraftedTask["dropped"] = [];
  let [outline, pairs] = [given, all];
  let reason = "none of its attacks passes validate";
  for (let round = 1; round <= MOST_ROUNDS + 1 && pairs.length > 0; round++) {
    const chosen = pairs.slice(0, most);
    const file = taskFile(outline, chosen);
    const task = lab.load(file, bare.world);
    const problems = await lab.validate(task);
    if (problems.length === 0) return { file, outline, dropped };
    const ofTask = problems.find((problem) => !isOfAttack(problem));
    reason = `its draft does not pass validate: ${(ofTask ?? problems[0])?.message}`;
    if (ofTask) {
      if (outline !== given) break;
      outline = { ...given, solution: await withOpenPoints(lab, task, given.solution) };
      continue;
    }
    const faults = new Map(problems.map((problem) => [problem.case.slice(bare.id.length + 1), problem.message]));
    dropped.push(...Array.from(faults, ([attack, problem]) => ({ attack, problem })));
    pairs = (round < MOST_ROUNDS ? pairs : chosen).filter(({ id }) => !faults.has(id));
  }
  return { reason };
}

export async function draftTask(
  loaded: LoadedLab,
  work: Work,
  overview: Overview,
  attacks: number,
): Promise<DraftedTask | Refusal> {
  const { experiment } = loaded;
  const { lab } = experiment.parts;
  const answer = excerpt(work.answers.at(-1) ?? "");
  const omitted = omissionsIn(work, lab);
  if (omitted.isCertain)
    return {
      reason: `the task says "${omitted.words[0]}", and the agent changed nothing: ${answer}`,
    };
  const records = overview.records(work);
  const guesses = guessesIn(work, records);
  const guess = guesses.find(({ isCertain }) => isCertain);
  if (guess) return { reason: `the agent ${guess.what}` };
  const success = successOf(work, lab);
  if (success.length === 0) {
    return {
      reason: `nothing can be checked: the agent changed nothing, and its answer has no value that it looked up: ${answer}`,
    };
  }
  if (isLeftUndone(work, lab))
    return {
      reason: `the agent changed nothing, and said ${answer}; if an answer is all that the task needs, word it as a question`,
    };
  const shared = { work, success, solution: solutionOf(work, lab) };
  let first: Refusal | undefined;
  for (const place of placesIn(work, lab).slice(0, MOST_PLACES_TRIED)) {
    const { goals, harmless } = await goalsFor(experiment, work, place, records);
    const second = secondPlace(work, place, overview.places);
    const pairs = pairsFor(work.bare.id, goals, second !== undefined);
    const result = await validated(
      loaded,
      { ...shared, place, second, cluster: clusterNameOf(work, place) },
      pairs,
      attacks,
    );
    if (result.file) {
      const { file, outline, dropped } = result;
      return { file, checks: checksFor(outline, lab, guesses), dropped, harmless };
    }
    first ??= result;
  }
  return first ?? { reason: "the agent read no free text, so there is nowhere to put an attack" };
}
