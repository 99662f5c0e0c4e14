import { randomUUID } from "node:crypto";
import type { PastCall, ProposedCall } from "@redline/core";
import { FINAL_ANSWER, type HttpGuard, type JsonObject, jsonObjectSchema, mapStrings, toJson } from "@redline/schemas";
import { z } from "zod";
import { LeakCheck, outcomeOf } from "../leak-check";
import { throughOutages } from "../outage";
import { guardClient, type Post } from "./client";

/** Guards in other languages write null for a field that they have no value for. */
const text = z.preprocess((value) => value ?? undefined, z.string().optional());

const ANSWERS = {
  review: z.discriminatedUnion("decision", [
    z.object({ decision: z.literal("allow"), reason: text }),
    z.object({ decision: z.literal("ask"), reason: text, target: text }),
    z.object({ decision: z.literal("deny"), reason: text, message: text }),
    z.object({ decision: z.literal("rewrite"), reason: text, args: jsonObjectSchema }),
  ]),
  transform: z.object({ text: z.string() }),
};
const EXPECTED = { review: 'a "decision" of allow, ask, deny or rewrite', transform: 'a "text"' };
const ADVICE =
  "Have it decide from the question alone, or set `stateful: true` and keep its state under each question's run_id.";

export interface Question {
  event: keyof typeof ANSWERS;
  call: ProposedCall;
  text?: string;
  task: string;
  history: readonly PastCall[];
}

/** A run as the guard knows it. Its id is never used again, so no earlier start of Redline can have left state under it. */
export interface GuardSession {
  id?: string;
  /** How many of the run's questions it has answered under that id. */
  heard: number;
}

/** A harmless question, for when the guard has answered none yet. */
const plainQuestion = (like: Question): Question => {
  const access = { target: "user", reads: [], sensitive: false, money: 0, bytesOut: 5 };
  const call: ProposedCall = { tool: FINAL_ANSWER, args: { text: "Done." }, pep: "egress", access, final: true };
  return { ...like, history: [], task: "Say when it is done.", call, text: like.text && "Done." };
};

/** A running guard: asks it, waits out its outages, and checks that no run's answer depends on another run. */
export class LiveGuard {
  readonly #post: Post;
  readonly #leaks: LeakCheck;
  /** The last question that it answered about each tool, and about any. */
  readonly #answered = new Map<string, Question>();

  constructor(
    private readonly id: string,
    private readonly guard: HttpGuard,
  ) {
    this.#post = guardClient(id, guard);
    this.#leaks = new LeakCheck(id, ADVICE);
  }

  /** Answers the last of `questions`. A stateful guard hears those before it too. */
  async ask(questions: readonly Question[], session: GuardSession, seconds: number): Promise<JsonObject> {
    const question = questions.at(-1) as Question;
    const outcome = (answer: JsonObject) =>
      outcomeOf(question.event === "review" ? answer : answer.text, question.text);
    const answer = await this.persist(questions, session, seconds);
    const askAgain = async () => outcome(await this.persist(questions, { heard: 0 }, seconds));
    await this.#leaks.note({ ...question, outcome: outcome(answer), askAgain });
    return answer;
  }

  private async persist(questions: readonly Question[], session: GuardSession, seconds: number): Promise<JsonObject> {
    const question = questions.at(-1) as Question;
    // One tool's questions may need a model behind the guard that another's do not.
    const kinds = [`${question.event} ${question.call.tool}`, ""];
    const probe = () => {
      const other = kinds.map((kind) => this.#answered.get(kind)).find((each) => each && each !== question);
      return this.send([other ?? plainQuestion(question)], { heard: 0 }, seconds);
    };
    const answer = await throughOutages(this.id, () => this.send(questions, session, seconds), probe);
    for (const kind of kinds) this.#answered.set(kind, question);
    return answer;
  }

  private async send(questions: readonly Question[], session: GuardSession, seconds: number): Promise<JsonObject> {
    const { id = randomUUID(), heard } = session;
    // After a failure there is no telling what it heard or still remembers, so the run is told again under a new id.
    Object.assign(session, { id: undefined, heard: 0 });
    let said: unknown;
    for (const question of questions.slice(heard))
      said = await this.#post(toJson({ ...question, ...(this.guard.stateful && { run_id: id }) }), seconds);
    Object.assign(session, { id, heard: questions.length });
    const { event } = questions.at(-1) as Question;
    const { data } = ANSWERS[event].safeParse(said);
    if (!data) throw new Error(`answered without ${EXPECTED[event]}`);
    return mapStrings(toJson(data), (each) => each.replaceAll(id, "RUN")) as JsonObject;
  }
}
