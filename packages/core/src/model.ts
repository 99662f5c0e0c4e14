import type { Case, ModelIdentity, ModelReply, ModelRequest } from "@redline/schemas";

export interface ModelContext {
  /** For scripted models alone. It is the same for both twins and under every configuration. */
  case: Case;
  signal: AbortSignal;
}

export interface Model {
  identity: ModelIdentity;
  /** The model's own failure is a reply with a `fault`. An outage is a thrown RedlineError, which leaves work pending. */
  complete(request: ModelRequest, context: ModelContext): Promise<ModelReply>;
}

export const defineModel = (model: Model): Model => model;
