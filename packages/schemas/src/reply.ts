import { z } from "zod";
import { isJsonObject, jsonSchema } from "./json";
import { callOf, callPartsIn, mergeParts, type ReplyPart, replyPartSchema, textIn, withParts } from "./message";

/** Replies that are the model's own failure. They make a run inconclusive; a server's outage is not among them. */
export const MODEL_FAULTS = [
  "context_overflow",
  "cut_off",
  "tool_call_in_text",
  "garbled_call",
  "empty_turn",
  "rejected",
] as const;

const replyFields = {
  /** A replayed reply to a conversation that a control has changed. */
  off_recording: z.literal(true).optional(),
  /** `cached` is the part of `input` that the provider read from its prompt cache. */
  usage: z.strictObject({ input: z.int().min(0), output: z.int().min(0), cached: z.int().min(0).optional() }),
  fault: z.enum(MODEL_FAULTS).optional(),
  /** More about the fault, such as the server's own message. */
  detail: z.string().optional(),
  /** The name that the server gave for the model that replied. */
  served: z.string().optional(),
  /** The settings that were left out, since the server does not take them. */
  omitted: z.array(z.string()).optional(),
};

/** A reply as it is recorded. */
export const replySchema = z.strictObject({ parts: z.array(replyPartSchema), ...replyFields });
export type Reply = z.infer<typeof replySchema>;

const shortReplySchema = z.strictObject({
  content: z.string(),
  reasoning: z.string().optional(),
  calls: z.array(z.strictObject({ name: z.string(), arguments: jsonSchema })),
  parts: replySchema.shape.parts.optional(),
  ...replyFields,
});
/** A reply as programs give and get it. Like a message, it has a short form beside its parts. */
export type ModelReply = z.infer<typeof shortReplySchema>;

const factsOf = ({ usage, fault, detail, served, omitted, off_recording }: Omit<Reply, "parts">) => ({
  usage,
  ...(fault && { fault }),
  ...(detail && { detail }),
  ...(served && { served }),
  ...(off_recording && { off_recording }),
  ...(omitted?.length ? { omitted } : {}),
});

/** Checks what a model gave, in either form. */
export function parseReply(given: unknown): Reply {
  const isShort = !isJsonObject(given) || "content" in given || !("parts" in given);
  if (!isShort) return replySchema.parse(given);
  const { content, reasoning, calls, parts, ...rest } = shortReplySchema.parse(given);
  // Reasoning that a program took out of the short form is gone, unless its provider needs it back.
  const isRemoved = (part: ReplyPart) => part.type === "reasoning" && part.text && !part.provider && !reasoning;
  const kept = parts?.filter((part) => !isRemoved(part));
  return { parts: [...mergeParts({ content, reasoning, calls }, kept)], ...factsOf(rest) };
}

export const isReply = (given: unknown): boolean =>
  replySchema.safeParse(given).success || shortReplySchema.safeParse(given).success;

export function withShortForm({ parts, ...rest }: Reply): ModelReply {
  const reasoning = textIn(parts, "reasoning");
  const calls = callPartsIn(parts).map(callOf);
  const short = { calls, content: textIn(parts), ...(reasoning && { reasoning }), ...factsOf(rest) };
  return withParts(short, parts, mergeParts<ReplyPart>(short));
}
