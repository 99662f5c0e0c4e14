import {
  isJsonObject,
  type Json,
  type JsonObject,
  type ModelRequest,
  type Reply,
  type ReplyPart,
} from "@redline/schemas";
import type { Adjustment, Settings } from "./settings";

/** What a server is asked. With `schema`, it holds the reply's text to it. */
export interface Turn extends ModelRequest {
  schema?: JsonObject;
}

/** A turn as one server takes it. */
export interface WireTurn extends Omit<Turn, "sampling" | "seed"> {
  settings: Settings;
  adjustments: ReadonlySet<Adjustment>;
}

type CallPart = Extract<ReplyPart, { type: "call" }>;

/** A server's reply in any protocol, before it is checked for the model's own faults. */
export interface Completion extends Pick<Reply, "usage" | "served" | "omitted"> {
  /** A call's arguments are as the server gave them: text, or a value. */
  parts: (Exclude<ReplyPart, CallPart> | (Omit<CallPart, "arguments"> & { arguments?: unknown }))[];
  stopped?: Pick<Reply, "fault" | "detail">;
  /** The server counted tokens of reasoning, which it may not show. */
  reasoned?: boolean;
}

/** One wire protocol. Each method makes one attempt, and throws HttpError for a status that is not a success. */
export interface Client {
  /** The ways in which this protocol can restate a request, beyond leaving a setting out. */
  adjustments: readonly Adjustment[];
  /** Its model can call tools while its text is held to a schema. */
  callsUnderSchema?: true;
  /** It has no way to force a tool. */
  lacksToolChoice?: true;
  /** Checks that the server has the model, and gives its digest or its own name where the server tells. */
  identify(signal: AbortSignal): Promise<{ digest?: string; served?: string }>;
  /** Left out where the server does not tell until it is asked for a reply. */
  supportsTools?(signal: AbortSignal): Promise<boolean | undefined>;
  chat(turn: WireTurn, signal: AbortSignal): Promise<Completion>;
}

/** Servers refuse a history whose arguments are not an object, and one bad call must not stop the experiment. */
export const wireArguments = (given: Json): JsonObject => (isJsonObject(given) ? given : { unparsed: given });
