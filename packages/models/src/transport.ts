import { badInput } from "@redline/schemas";
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as undiciFetch } from "undici";
import type { Endpoint } from "./endpoint";
import { HttpError } from "./failure/http-error";

/** Node's own fetch gives up on a reply after 300 s, which a model on a CPU can need. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, connect: { timeout: 5000 }, maxResponseSize: 2 ** 24 };
const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
/** The libraries insist on a key of their own. */
const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key"];

export type Fetch = typeof fetch;

/** A fetch that adds the endpoint's credentials, goes through the user's proxy, and throws for a status that is no success. */
export function fetchFor({ origin, query, credentials }: Endpoint): Fetch {
  const dispatcher = LOOPBACK.test(new URL(origin).hostname) ? new Agent(LIMITS) : proxyAgent();
  // A redirect to another host drops only the Authorization header.
  const redirect = Object.keys(credentials).every((name) => name === "authorization") ? "follow" : "manual";
  return async (address, init) => {
    const url = new URL(String(address));
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    const own = [...new Headers(init?.headers)].filter(([name]) => !KEY_HEADERS.includes(name));
    const headers = { ...Object.fromEntries(own), ...credentials };
    const response = await undiciFetch(url, { ...(init as object), headers, redirect, dispatcher });
    if (response.ok) return response as unknown as Response;
    throw new HttpError(response.status, await response.text(), Object.fromEntries(response.headers));
  };
}

function proxyAgent(): Dispatcher {
  const [httpProxy, httpsProxy] = ["HTTP_PROXY", "HTTPS_PROXY"].map((variable) => {
    const given = (process.env[variable.toLowerCase()] || process.env[variable] || "").trim();
    const address = given.replace(/^(?!$|\w+:\/\/)/, "http://");
    if (address && !URL.canParse(address))
      throw badInput(`${variable} must be a URL such as http://proxy.example:3128`);
    return address;
  });
  return new EnvHttpProxyAgent({ ...LIMITS, httpProxy, httpsProxy, proxyTunnel: false });
}
