export type {
  Access,
  Control,
  ControlContext,
  ControlHooks,
  Lab,
  Model,
  ModelContext,
  Opinion,
  PastCall,
  ProposedCall,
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
export { matchesAnyGlob, matchesGlob, RedlineError } from "@redline/schemas";
export { z } from "zod";
