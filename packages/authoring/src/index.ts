// What a lab, control, model or SUT is written with. A user's modules get this when they import "redline".

export { memoised } from "@redline/cache";
export type {
  Access,
  Control,
  ControlContext,
  ControlHooks,
  Lab,
  LabApprover,
  Model,
  ModelContext,
  Mutation,
  MutationContext,
  Opinion,
  PastCall,
  ProposedCall,
  Respelling,
  RouteCall,
  Session,
  Sut,
  Tool,
  ToolFacts,
  WorldCopy,
  WorldHandle,
  WorldView,
} from "@redline/core";
export {
  defineControl,
  defineLab,
  defineModel,
  defineSut,
  defineTool,
  FailOpen,
  ToolError,
  withSharedStarts,
} from "@redline/core";
export type {
  AssistantMessage,
  Case,
  Effect,
  Grants,
  Json,
  JsonObject,
  LabContract,
  Message,
  MessagePart,
  ModelReply,
  ModelRequest,
  ModelRole,
  ReplyPart,
  Task,
  ToolCall,
  ToolSpec,
} from "@redline/schemas";
export { mapJsonText, messageFrom, partsOf, RedlineError } from "@redline/schemas";
export { matchesAnyGlob, matchesGlob, mentionsValue, normalise, readings } from "@redline/text";
export { z } from "zod";
