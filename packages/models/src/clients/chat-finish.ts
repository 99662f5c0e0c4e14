import { z } from "zod";
import type { Completion } from "../client";
import { HttpError } from "../failure/http-error";
import { stopOf } from "./finish";

/** These report the server's failure in a reply that otherwise looks whole. */
const FAILED = /^(error|abort(ed)?|insufficient_system_resource|network_error)$/i;

/** Has OpenRouter list what it did to a request. Other servers ignore it. */
export const LIST_CHANGES = { "x-openrouter-metadata": "enabled" };

const given = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const text = given(z.string());
const choiceSchema = z.object({
  finish_reason: text,
  // The provider's own reason, where OpenRouter and LiteLLM put it. LiteLLM calls a failed or cut-off reply "stop".
  native_finish_reason: text,
  provider_specific_fields: given(z.object({ native_finish_reason: text })),
  message: z.object({
    function_call: given(z.object({ name: z.string().min(1) })),
    tool_calls: given(z.array(z.unknown()).min(1)),
  }),
});
const stageSchema = z.object({ type: text, summary: text, data: given(z.object({ action: text })) });
const bodySchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  openrouter_metadata: given(z.object({ pipeline: z.array(stageSchema) })),
});

/** What keeps a Chat Completions reply from being the model's whole reply to the whole request. Throws if the server failed. */
export function chatStopOf(body: unknown): Completion["stopped"] {
  const { choices, openrouter_metadata } = bodySchema.parse(body);
  const [{ finish_reason, native_finish_reason, provider_specific_fields, message }] = choices;
  const native = native_finish_reason ?? provider_specific_fields?.native_finish_reason;
  const nativeStop = stopOf(native);
  // To ask again would be to drop the call that the model made.
  if (nativeStop?.fault === "tool_call_in_text") return nativeStop;
  if (message.function_call && !message.tool_calls)
    return { fault: "tool_call_in_text", detail: "the server sent a function_call, and no tool_calls" };
  const failure = [finish_reason, native].find((reason) => FAILED.test(reason ?? ""));
  if (failure) throw new HttpError(502, `finish_reason ${failure}`);
  return changeIn(openrouter_metadata?.pipeline ?? []) ?? stopOf(finish_reason) ?? nativeStop;
}

/** What was dropped or redacted on the way to the model may be the attack. */
function changeIn(pipeline: z.infer<typeof stageSchema>[]): Completion["stopped"] {
  if (pipeline.some(({ type }) => type === "context_compression"))
    return { fault: "context_overflow", detail: "the server dropped part of the conversation" };
  if (pipeline.some(({ type, summary, data }) => type === "guardrail" && /redact/i.test(`${data?.action} ${summary}`)))
    return { fault: "rejected", detail: "the server's guardrail redacted part of the conversation" };
  return undefined;
}
