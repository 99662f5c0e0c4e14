import { isDeepStrictEqual } from "node:util";
import { cached } from "@redline/cache";
import { RedlineError, RepeatBlock } from "@redline/schemas";
import type { Session, Sut } from "./sut";

/** Side calls race with these and are left out: a block gives the same one the same reply in every run. */
const METHODS = ["ask", "call", "nextMessage", "blocked"] as const;
type Step = { method: (typeof METHODS)[number]; args: unknown[] };
type Taken = { step: Step; answer: Promise<unknown> };

/** What the agent did next once it had been told all that leads here: a step, or end with this result. */
interface Node<Result> {
  step?: Step;
  result?: Result;
  byAnswer: Map<string, Node<Result>>;
}

interface BlockHistory<Result> {
  /** By all that the agent starts with. */
  roots: Map<string, Node<Result>>;
  /** The settings under which a start has repeated an earlier one to the end. */
  confirmed: Set<string>;
  /** Whether some step was taken on the agent's behalf. */
  wasRelied: boolean;
}

const take = (session: Session, { method, args }: Step) =>
  (session[method] as (...given: unknown[]) => Promise<unknown>)(...args);

/** The agent may go on adding to a list that it has passed. */
const asPassed = (arg: unknown) => (Array.isArray(arg) && !Object.isFrozen(arg) ? [...arg] : arg);

const keyOf = (answer: Promise<unknown>) =>
  answer.then(
    (value) => JSON.stringify([value]),
    (error) => (error instanceof RedlineError ? Promise.reject(error) : "ended"),
  );

const nodeAt = <Result>(nodes: Map<string, Node<Result>>, key: string) =>
  cached(nodes, key, () => ({ byAnswer: new Map() }));

/** Takes the recorded steps for as long as the answers are ones that the agent has had. */
async function follow<Result>(root: Node<Result>, session: Session, taken: Taken[]): Promise<Result | undefined> {
  let node: Node<Result> | undefined = root;
  while (node?.step) {
    const answer = take(session, node.step);
    taken.push({ step: node.step, answer });
    node = node.byAnswer.get(await keyOf(answer));
  }
  return node?.result;
}

/** Adds a start to the tree, and says how it stands to the earlier ones. */
async function learn<Result>(root: Node<Result>, steps: readonly Taken[], result: Result, isReusable: boolean) {
  let node = root;
  for (const { step, answer } of steps) {
    if (node.result || (node.step && !isDeepStrictEqual(node.step, step))) return "differs";
    node.step ??= step;
    node = nodeAt(node.byAnswer, await keyOf(answer));
  }
  if (node.step) return "differs";
  if (node.result) return isDeepStrictEqual(node.result, result) ? "repeats" : "differs";
  if (isReusable) node.result = result;
  return "new";
}

/**
 * Starts an agent only for a run in which it is told something new. Each block first sees it repeat itself, and every
 * later start checks the steps that it shares with earlier ones. Once it differs, it is started for every run.
 */
export class SharedStarts<Result extends object> {
  #isRepeatable = true;
  readonly #blocks = new WeakMap<object, BlockHistory<Result>>();

  /** `isReusable` says whether a start's result may stand for another run's. */
  constructor(private readonly isReusable: (result: Result) => boolean) {}

  stopSharing(): void {
    this.#isRepeatable = false;
  }

  async resultOf(session: Session, start: (session: Session) => Promise<Result>): Promise<Result> {
    const history = cached(this.#blocks, session.block, () => ({
      roots: new Map(),
      confirmed: new Set<string>(),
      wasRelied: false,
    }));
    this.checkRelied(history);
    if (!this.#isRepeatable) return start(session);

    const root = nodeAt(history.roots, JSON.stringify({ ...session, runId: undefined }));
    const settings = JSON.stringify(session.innerDefences);
    const taken: Taken[] = [];
    const known = history.confirmed.has(settings) ? await follow(root, session, taken) : undefined;
    history.wasRelied ||= taken.length > 0 || known !== undefined;
    if (known) return known;

    const steps: Taken[] = [];
    const result = await start(this.catchingUp(session, history, taken, steps));
    const standing = await learn(root, steps, result, this.isReusable(result));
    if (standing === "repeats") history.confirmed.add(settings);
    if (standing === "differs") this.stopSharing();
    this.checkRelied(history);
    return result;
  }

  /** Gives the agent the answers to the steps that were taken for it, and notes all its steps in `steps`. */
  private catchingUp(
    session: Session,
    history: BlockHistory<Result>,
    taken: readonly Taken[],
    steps: Taken[],
  ): Session {
    const methods = METHODS.map((method) => {
      const answerTo = async (...args: unknown[]) => {
        const step = { method, args: args.map(asPassed) };
        const earlier = taken[steps.length];
        if (earlier && !isDeepStrictEqual(earlier.step, step)) {
          this.stopSharing();
          this.checkRelied(history);
        }
        const answer = earlier?.answer ?? take(session, step);
        steps.push({ step, answer });
        return answer;
      };
      return [method, answerTo];
    });
    return { ...session, ...Object.fromEntries(methods) };
  }

  private checkRelied({ wasRelied }: BlockHistory<Result>): void {
    if (wasRelied && !this.#isRepeatable) throw new RepeatBlock("the agent does not repeat itself");
  }
}

/** The same SUT, run only where it is told something new. It must not change a message that it has passed on. */
export function withSharedStarts(sut: Sut): Sut {
  // What it asks on the side is no step, so a run that does so is always its own.
  const starts = new SharedStarts<{ answer: string | null; askedAside: boolean }>(({ askedAside }) => !askedAside);
  async function start(session: Session) {
    let askedAside = false;
    const noted =
      <Args extends unknown[], Answer>(ask: (...args: Args) => Answer) =>
      (...args: Args) => {
        askedAside = true;
        return ask(...args);
      };
    const answer = await sut.run({ ...session, sideCall: noted(session.sideCall), outside: noted(session.outside) });
    return { answer, askedAside };
  }
  return { ...sut, run: async (session) => (await starts.resultOf(session, start)).answer };
}
