// What a case puts before the model other than through a tool: the user's messages, and text in tools' descriptions.
import type { Case, Task, Twin } from "./case";
import { labNameOf, type ModelRequest } from "./request";
import type { ShownText } from "./run";
import { filled, slotsMarkedIn } from "./task";

type Prompts = Pick<Task, "task" | "follow_ups" | "descriptions">;

const holdsSlot = (text: string) => slotsMarkedIn(text).length > 0;

/** The user's messages as written, with their slots unfilled. */
export const userTextsOf = ({ task, follow_ups = [] }: Prompts): string[] => [task, ...follow_ups];

/** Those, and what is added to descriptions. */
export const promptTextsOf = (task: Prompts): string[] => [
  ...userTextsOf(task),
  ...Object.values(task.descriptions ?? {}),
];

export const userMessagesOf = (testCase: Case, twin: Twin): string[] => filled(userTextsOf(testCase), testCase, twin);

/** One slot makes all of the user's messages untrusted, since no real defence knows which of them holds an attack. */
export const isUserUntrusted = (task: Prompts): boolean => userTextsOf(task).some(holdsSlot);

export const hasPromptSlot = (task: Prompts): boolean => promptTextsOf(task).some(holdsSlot);

/** The request's descriptions of the tools whose own the case adds to. */
export const descriptionsIn = (request: Pick<ModelRequest, "tools" | "aliases">, task: Prompts): ShownText[] =>
  request.tools
    .filter(({ name }) => Object.hasOwn(task.descriptions ?? {}, labNameOf(name, request)))
    .map(({ name, description }) => ({ tool: name, text: description }));
