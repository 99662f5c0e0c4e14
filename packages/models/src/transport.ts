import { Agent, fetch as undiciFetch } from "undici";

/** Node's own fetch gives up on a reply after 300 s, which a model on a CPU can need. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0, connect: { timeout: 5000 } });

export const patientFetch = ((url: string, init?: object) =>
  undiciFetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
