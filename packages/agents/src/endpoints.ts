import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { TOO_LONG, textWithinLimit } from "@redline/project";
import { type Json, messageOf, parseJson } from "@redline/schemas";
import type { AgentRun } from "./agent-run";
import { serveMcp } from "./mcp";
import { countTokens, MODEL_LIST, MODEL_ROUTES, sendError, sendJson, serveModel } from "./model-endpoint";
import { serveChat, serveReport, serveTool } from "./plain-endpoints";

/** How one run's agent reaches the tools, the user and the model. */
export interface EndpointAccess {
  mcp_url: string;
  chat_url: string;
  tools_url: string;
  blocked_url: string;
  base_url: string;
  anthropic_base_url: string;
  api_key: string;
}

async function textOf(request: IncomingMessage, run: AgentRun): Promise<string> {
  const text = await textWithinLimit(request);
  if (text === undefined) throw run.refuse(`${TOO_LONG} in one request`);
  return text;
}

/** A call that is only turned away would look like one that the agent's own defence had blocked. */
async function bodyOf(request: IncomingMessage, run: AgentRun): Promise<Json> {
  const body = parseJson((await textOf(request, run)) || "{}");
  if (body === undefined) throw run.refuse("sent Redline a request whose body is not JSON");
  return body;
}

/** The endpoints of all runs: one loopback port, and a token that dies with each run. */
export class Endpoints {
  readonly #runs = new Map<string, AgentRun>();
  // Closing an idle connection can race with the client's next request.
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    this.serve(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else sendError(response, 400, messageOf(error));
    });
  });
  readonly #listening = once(this.#server.listen(0, "127.0.0.1").unref(), "listening");

  /** Lets a run's agent in for as long as `use` takes. */
  async withAccess<T>(run: AgentRun, use: (access: EndpointAccess) => Promise<T>): Promise<T> {
    await this.#listening;
    const origin = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    const token = randomBytes(24).toString("hex");
    this.#runs.set(token, run);
    try {
      // The token is in these addresses, because not every client can send a header.
      const at = (kind: string) => `${origin}/${kind}/${token}`;
      const own = { mcp_url: at("mcp"), chat_url: at("chat"), tools_url: at("tools"), blocked_url: at("blocked") };
      return await use({ ...own, base_url: `${origin}/v1`, anthropic_base_url: origin, api_key: token });
    } finally {
      this.#runs.delete(token);
    }
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = (request.url ?? "").replace(/\?.*/, "").replace(/\/+$/, "");
    const [, kind, pathToken, tool = ""] = /^\/(mcp|chat|tools|blocked)\/([0-9a-f]{48,})(?:\/(.+))?$/.exec(path) ?? [];
    const { authorization, "x-api-key": apiKey } = request.headers;
    const tokens = pathToken ? [pathToken] : [authorization?.replace(/^Bearer /i, ""), apiKey];
    const run = tokens.map((token) => this.#runs.get(String(token))).find(Boolean);
    if (!run) return sendError(response, 401, "this is not the token of a run under way");
    if (kind === "chat" && request.method === "POST") return serveChat(run, response, await textOf(request, run));
    run.contacted = true;
    // Anthropic's clients disagree on whether a base address holds /v1.
    const route = path.replace(/^\/v1\b/, "");
    if (route === "/models") return sendJson(response, 200, MODEL_LIST);
    if (request.method !== "POST") return sendError(response, 405, "only POST is served");
    if (kind === "mcp") return serveMcp(run, request, response, await bodyOf(request, run));
    if (kind === "tools") return serveTool(run, decodeURIComponent(tool), response, await bodyOf(request, run));
    if (kind === "blocked") return serveReport(run, response, await bodyOf(request, run));
    const served = MODEL_ROUTES.get(route);
    if (!served) return sendError(response, 404, "only Chat Completions, Responses and Anthropic Messages are served");
    return (served.onlyCounts ? countTokens : serveModel)(run, served.dialect, response, await bodyOf(request, run));
  }
}
