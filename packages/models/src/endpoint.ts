import { unescape as percentDecode } from "node:querystring";
import { badInput } from "@redline/schemas";

export type Provider = "ollama" | "openai";

/** Where a server is, with everything secret kept apart from the address. */
export interface Endpoint {
  url: string;
  /** The only part of the address that a message may show. */
  origin: string;
  query: Record<string, string>;
  authorization: string | undefined;
  secrets: string[];
}

const OLLAMA_PORT = 11434;
export const OPENAI_ORIGIN = "https://api.openai.com";

export function endpointOf(provider: Provider, baseUrl: string | undefined, env: NodeJS.ProcessEnv): Endpoint {
  const variable = provider === "ollama" ? "OLLAMA_HOST" : "OPENAI_BASE_URL";
  const given = (baseUrl ?? env[variable] ?? "").trim();
  const address = provider === "ollama" ? ollamaAddress(given) : given || `${OPENAI_ORIGIN}/v1`;
  const url = URL.parse(address);
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw badInput(`${baseUrl === undefined ? variable : "--base-url"} must be a URL such as http://127.0.0.1:8000/v1`);
  }
  const key = (provider === "openai" && env.OPENAI_API_KEY?.trim()) || undefined;
  if (key && !/^[!-~]+$/.test(key)) throw badInput("OPENAI_API_KEY holds a space or a character that no key has");
  if (!key && url.origin === OPENAI_ORIGIN) {
    throw badInput("OPENAI_API_KEY is not set; set it, or name a server of your own with --base-url");
  }
  const login = [url.username, url.password].map((part) => percentDecode(part));
  const basic = login.some(Boolean) ? Buffer.from(login.join(":")).toString("base64") : undefined;
  const query = Object.fromEntries(url.searchParams);
  const path = url.pathname.replace(/\/+$/, "");
  return {
    url: url.origin + (provider === "ollama" ? path.replace(/\/(api|v1)$/, "") : path),
    origin: url.origin,
    query,
    authorization: basic ? `Basic ${basic}` : key && `Bearer ${key}`,
    secrets: [key, basic, login[1] || login[0], url.password, ...Object.values(query)].flatMap((each) => each || []),
  };
}

/** Reads an address as Ollama reads OLLAMA_HOST: without a scheme, the host and the port may each be left out. */
function ollamaAddress(given: string): string {
  if (given.includes("://")) return given;
  const [host = "", ...path] = given.replace(/^(?=:|$)/, "127.0.0.1").split("/");
  return [`http://${/:\d+$/.test(host) ? host : `${host}:${OLLAMA_PORT}`}`, ...path].join("/");
}

export const withoutSecrets = (text: string, secrets: readonly string[]): string =>
  secrets.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
