// What a lab, control, model or SUT is written with. A user's modules get this when they import "redline".
export type {
  Access,
  Control,
  ControlContext,
  ControlHooks,
  Lab,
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
  WorldHandle,
  WorldView,
} from "@redline/core";
export { defineControl, defineLab, defineModel, defineSut, defineTool, FailOpen, ToolError } from "@redline/core";
export type {
  AssistantMessage,
  Case,
  Grants,
  Json,
  JsonObject,
  Message,
  ModelReply,
  ModelRequest,
  ToolCall,
  ToolSpec,
} from "@redline/schemas";
export {
  mapJsonText,
  matchesAnyGlob,
  matchesGlob,
  memoised,
  normalise,
  RedlineError,
  readings,
} from "@redline/schemas";
export { z } from "zod";
