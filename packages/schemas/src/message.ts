import { z } from "zod";
import { canonical, isSameJson, type Json, jsonObjectSchema, jsonSchema } from "./json";

/** Opaque data, by the name of the provider that made it. It goes back to that provider unchanged. */
const provider = jsonObjectSchema.optional();

export const replyPartSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), text: z.string(), provider }),
  z.strictObject({ type: z.literal("reasoning"), text: z.string(), provider }),
  z.strictObject({ type: z.literal("call"), name: z.string(), arguments: jsonSchema, provider }),
]);
/** A call has no id until it enters a conversation. */
export type ReplyPart = z.infer<typeof replyPartSchema>;
type CallPart = Extract<ReplyPart, { type: "call" }>;

export type MessagePart =
  | Exclude<ReplyPart, CallPart>
  | (CallPart & { id: string })
  | { type: "result"; call_id: string; name: string; text: string; provider?: ReplyPart["provider"] };

/** `arguments` is an object, or the model's own text when that was not JSON. */
export interface ToolCall {
  id: string;
  name: string;
  arguments: Json;
}

type Parts = { parts?: readonly MessagePart[] };
export type AssistantMessage = { role: "assistant"; content: string; calls: ToolCall[] } & Parts;

/**
 * A message is a list of parts. The other fields are its short form, which is all that most programs read or write:
 * Redline hands out both, and takes either.
 */
export type Message =
  | ({ role: "system" | "user"; content: string } & Parts)
  | AssistantMessage
  | ({ role: "tool"; call_id: string; name: string; content: string } & Parts);

type AnyPart = ReplyPart | MessagePart;

export const textIn = (parts: readonly AnyPart[], type: "text" | "reasoning" | "result" = "text"): string =>
  parts.map((part) => (part.type === type ? part.text : "")).join("");

export const callPartsIn = <Part extends AnyPart>(parts: readonly Part[]) =>
  parts.filter((part): part is Extract<Part, { type: "call" }> => part.type === "call");

/** A call part in the short form. */
export const callOf = <Part extends CallPart>({ type: _, provider: __, ...call }: Part) => call;

export function messageFrom(role: "assistant", parts: readonly MessagePart[]): AssistantMessage;
export function messageFrom(role: Message["role"], parts: readonly MessagePart[]): Message;
export function messageFrom(role: Message["role"], parts: readonly MessagePart[]): Message {
  const short = shortFormOf(role, parts);
  return withParts(short, parts, partsOf(short));
}

function shortFormOf(role: Message["role"], parts: readonly MessagePart[]): Message {
  if (role === "assistant") return { role, content: textIn(parts), calls: callPartsIn(parts).map(callOf) };
  if (role !== "tool") return { role, content: textIn(parts) };
  const { call_id = "", name = "" } = parts.find((part) => part.type === "result") ?? {};
  return { role, call_id, name, content: textIn(parts, "result") };
}

/**
 * Gives a short form its parts. Where they say no more than it `implies`, a spread or JSON.stringify leaves them out,
 * so that text which a program has edited or removed does not live on in them.
 */
export function withParts<Short extends object, Part>(short: Short, parts: readonly Part[], implies: readonly Part[]) {
  const enumerable = !isSameJson(parts, implies);
  return Object.defineProperty(short, "parts", { value: parts, enumerable, writable: true, configurable: true });
}

/** A message in both forms, whichever it was written in. Keys of the program's own stay. */
export function inBothForms(message: Message): Message {
  const parts = partsOf(message);
  const { parts: _, ...written } = message;
  const short = {
    ...written,
    ...shortFormOf(message.role, parts),
    ...(message.content !== undefined && written),
  } as Message;
  return withParts(short, parts, partsOf(short));
}

/** A message's parts, in whichever form it was written. */
export function partsOf(message: Message): readonly MessagePart[] {
  if (message.role !== "tool") return mergeParts<MessagePart>(message, message.parts);
  const { call_id, name, content: text, parts = [] } = message;
  return text === undefined ? parts : [{ ...parts[0], type: "result", call_id, name, text }];
}

interface ShortForm {
  content?: string;
  reasoning?: string;
  calls?: readonly Omit<ToolCall, "id">[];
}

/** A program may have edited the short form of what it was handed. Its edits hold, and the other parts stay whole. */
export function mergeParts<Part extends AnyPart>(short: ShortForm, parts: readonly Part[] = []): readonly Part[] {
  const texts = (type: "text" | "reasoning", text: string | undefined) => {
    if (text === undefined || text === textIn(parts, type)) return ofType(parts, type);
    return text === "" ? [] : [{ type, text }];
  };
  const unclaimed = callPartsIn(parts);
  const calls = short.calls?.map((call) => {
    const place = placeOfCall(call, unclaimed);
    const [had] = place < 0 ? [] : unclaimed.splice(place, 1);
    if (had && isSameJson(callOf(had), call)) return had;
    return { ...call, type: "call", ...(had?.provider && { provider: had.provider }) };
  });
  const merged = [...texts("reasoning", short.reasoning), ...texts("text", short.content), ...(calls ?? unclaimed)];
  const before = [...ofType(parts, "reasoning"), ...ofType(parts, "text"), ...ofType(parts, "call")];
  const isUnedited = merged.length === before.length && merged.every((part, place) => part === before[place]);
  // The provider's own order matters to it.
  return isUnedited ? parts : (merged as Part[]);
}

const ofType = (parts: readonly AnyPart[], type: string) => parts.filter((part) => part.type === type);

type AnyCall = Omit<ToolCall, "id"> & { id?: string };

/** Which of the calls this one was, before a program edited it or gave it an id of its own; -1 if none. */
export function placeOfCall(call: AnyCall, among: readonly AnyCall[]): number {
  const byId = call.id === undefined ? -1 : among.findIndex(({ id }) => id === call.id);
  const asked = ({ name, arguments: given }: AnyCall) => canonical([name, given]);
  return byId >= 0 ? byId : among.findIndex((each) => asked(each) === asked(call));
}

/** The short form alone, unless the parts say more than it does. Messages that say the same come out the same. */
export function shortestForm(message: Message): object {
  if (!message.parts) return message;
  const { parts, ...short } = { ...inBothForms(message) };
  return parts ? { role: message.role, parts } : short;
}
