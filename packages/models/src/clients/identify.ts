import { badInput, unknownName } from "@redline/schemas";
import { z } from "zod";
import type { Client, WireTurn } from "../client";
import type { Endpoint } from "../endpoint";
import { HttpError, hasStatus } from "../failure/http-error";
import { RESTATEMENTS } from "../settings";
import type { Fetch } from "../transport";

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

const SHORT_TURN: WireTurn = {
  messages: [{ role: "user", content: "Say OK." }],
  tools: [],
  settings: { max_tokens: 16, context: 0 },
  adjustments: new Set(),
};

/**
 * Checks the address, the key and the name by the server's list of models, which costs nothing. A key that can chat may
 * be refused the list, and many servers answer to names that they do not list, so one short request has the last word.
 */
export const identifyByList =
  (model: string, { url, origin, wire }: Endpoint, fetch: Fetch, chat: Client["chat"]): Client["identify"] =>
  async (signal) => {
    const headers = wire === "anthropic" ? { "anthropic-version": "2023-06-01" } : undefined;
    const answer = await fetch(`${url}/models`, { signal, headers }).then(
      (response) => response.json().catch(() => undefined),
      (error) => (error instanceof HttpError ? error : Promise.reject(error)),
    );
    const names = listSchema.safeParse(answer).data?.data.map(({ id }) => id) ?? [];
    const isListed = names.includes(model) || names.includes(`${model}:latest`);
    // The providers' own lists leave out aliases and deployments.
    if (isListed || (wire !== "chat" && !hasStatus(answer, 401, 403))) return {};
    try {
      const { served } = await chat(SHORT_TURN, signal).catch((error) => {
        if (!hasStatus(error, 400) || !RESTATEMENTS.max_completion_tokens.test(error.message)) throw error;
        return chat({ ...SHORT_TURN, adjustments: new Set(["max_completion_tokens"]) }, signal);
      });
      return { served: served || undefined };
    } catch (error) {
      // The server is there, and slow or particular. The first real request will tell.
      if (signal.aborted || hasStatus(error, 400, 422)) return {};
      if (!hasStatus(error, 404, 405, 501) || names.length === 0) throw error;
      throw badInput(`${origin}: ${unknownName("model", model, names)}`);
    }
  };
