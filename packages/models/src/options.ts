import type { ModelIdentity, ModelRole } from "@redline/schemas";
import type { Patience } from "./failure/retry";

export interface ModelOptions {
  /** Overrides the provider's variable, such as OPENAI_BASE_URL. */
  baseUrl?: string;
  toolMode?: ModelIdentity["tool_mode"];
  /** Only the agent's model, which is the default, must support tools. */
  role?: ModelRole;
  /** In an outage, whether to throw `unfinished` within 30 s, which is the default, or to retry for ever. */
  patience?: Patience;
  /** Told of each failure that will be retried, and told `undefined` on recovery. */
  onFault?(message: string | undefined): void;
  /** Told of a request that the server keeps failing. */
  onWarning?(message: string): void;
  signal?: AbortSignal;
}
