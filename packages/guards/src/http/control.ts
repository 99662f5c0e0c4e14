import type { Control, ControlContext, ControlHooks, Opinion } from "@redline/core";
import { notRecorded } from "@redline/project";
import { jsonObjectSchema, toJson } from "@redline/schemas";
import { z } from "zod";
import type { GuardSession, LiveGuard, Question } from "./live-guard";

const httpParamsSchema = z.object({
  review: z.boolean(),
  transform: z.boolean(),
  stateful: z.boolean().default(false),
  params: jsonObjectSchema,
});
type HttpParams = z.infer<typeof httpParamsSchema>;

function hooksOfRun({ review, transform, stateful, params }: HttpParams, guard?: LiveGuard): ControlHooks {
  const session: GuardSession = { heard: 0 };
  let questions: Question[] = [];

  function ask(subject: Omit<Question, "task" | "history">, context: ControlContext) {
    const { task, grants, history, timeoutSeconds, runId } = context;
    const question = { ...subject, task, grants, history, params };
    const asked = stateful ? [...questions, question] : [question];
    questions = asked;
    // A stateful guard's answer belongs to its place in one run, and is never shared.
    const key = toJson(stateful ? { ...question, run: runId, position: asked.length } : question);
    return context.outside(key, () =>
      (guard ?? notRecorded()).ask(asked, stateful ? session : { heard: 0 }, timeoutSeconds),
    );
  }

  const hooks: ControlHooks = { selfTimed: true };
  if (review) hooks.review = async (call, context) => (await ask({ event: "review", call }, context)) as Opinion;
  if (transform)
    hooks.transform = async (text, call, context) =>
      (await ask({ event: "transform", call, text }, context)).text as string;
  return hooks;
}

/** Without `guard` it answers from recordings alone. */
export const httpControl = (name: string, version: string, guard?: LiveGuard): Control<HttpParams> => ({
  name,
  version,
  params: httpParamsSchema,
  create: (params) => ({ ...hooksOfRun(params, guard), forRun: () => hooksOfRun(params, guard) }),
});
