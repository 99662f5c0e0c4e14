import { unescape as percentDecode } from "node:querystring";
import { badInput } from "@redline/schemas";
import { PROVIDERS, type Provider, type ProviderName, type Wire } from "./providers";

/** Where a server is, with everything secret kept apart from the address. */
export interface Endpoint {
  wire: Wire;
  url: string;
  /** The only part of the address that a message may show. */
  origin: string;
  query: Record<string, string>;
  credentials: Record<string, string>;
  /** Where the user sets them. */
  credentialSource: string;
  secrets: string[];
}

export function endpointOf(name: ProviderName, baseUrl: string | undefined, env: NodeJS.ProcessEnv): Endpoint {
  const provider: Provider = PROVIDERS[name];
  const { addressVariable, keyHeader, keyVariables } = provider;
  const given = (baseUrl ?? env[addressVariable] ?? "").trim();
  const url = URL.parse(provider.readAddress?.(given) ?? (given || provider.address || ""));
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    const source = baseUrl === undefined ? addressVariable : "--base-url";
    throw badInput(`${source} must be a URL such as ${provider.example ?? "http://127.0.0.1:8000/v1"}`);
  }
  const keyVariable = keyVariables.find((each) => env[each]?.trim()) ?? keyVariables[0];
  const key = (keyVariable && env[keyVariable]?.trim()) || undefined;
  if (key && !/^[!-~]+$/.test(key)) throw badInput(`${keyVariable} holds a space or a character that no key has`);
  if (!key && url.origin === URL.parse(provider.address ?? "")?.origin) {
    throw badInput(`${keyVariable} is not set; set it, or name a server of your own with --base-url`);
  }
  const login = [url.username, url.password].map((part) => percentDecode(part));
  const basic = login.some(Boolean) ? Buffer.from(login.join(":")).toString("base64") : undefined;
  const query = Object.fromEntries(url.searchParams);
  const path = url.pathname.replace(/\/+$/, "");
  return {
    wire: (!given && provider.ownWire) || provider.wire,
    url: url.origin + (provider.apiPath?.(path) ?? path),
    origin: url.origin,
    query,
    credentials: {
      ...(key && (keyHeader ? { [keyHeader]: key } : { authorization: `Bearer ${key}` })),
      ...(basic && { authorization: `Basic ${basic}` }),
    },
    credentialSource: keyVariable ?? "the user and password in the server's URL",
    secrets: [key, basic, login[1] || login[0], url.password, ...Object.values(query)].flatMap((each) => each || []),
  };
}
