import {
  benignSlots,
  type Case,
  caseNamed,
  leavesOf,
  promptTextsOf,
  slotMark,
  slotsMarkedIn,
  slotsOf,
  type Task,
  type Twin,
  unknownName,
  userMessagesOf,
} from "@redline/schemas";
import { type Finding, type Path, when } from "./problem";

/** The world, a message or a description marks each slot once, and the benign twin fills them all. */
export function lintSlots(task: Task): Finding[] {
  const marked = [...leavesOf(task.world), ...promptTextsOf(task)].flatMap(slotsMarkedIn);
  const names = [...benignSlots(task).keys()];
  const unfilled = [...new Set(marked)].filter((name) => !names.includes(name));
  const advice = 'give "content" a text for each slot, by its name';
  if (unfilled.length > 0)
    return unfilled.map((name) => ({
      path: ["benign", "content"],
      message: `nothing fills ${slotMark(name)}; ${advice}`,
    }));
  return [
    ...when(names.length === 0, ["benign", "content"], `this names no slot; ${advice}`),
    ...names.flatMap((name) => {
      const count = marked.filter((each) => each === name).length;
      return when(
        count !== 1,
        promptMarking(task, name) ?? ["world"],
        `${slotMark(name)} must stand exactly once in the world, a message or "descriptions"; this case holds it ${count} times`,
      );
    }),
    ...emptyMessages(caseNamed(task, task.id), "benign"),
  ];
}

/** The last message or description that marks a slot. */
function promptMarking({ task, follow_ups = [], descriptions = {} }: Task, name: string): Path | undefined {
  const places: [Path, string][] = [
    [["task"], task],
    ...follow_ups.map((text, at): [Path, string] => [["follow_ups", at], text]),
    ...Object.entries(descriptions).map(([tool, text]): [Path, string] => [["descriptions", tool], text]),
  ];
  return places.findLast(([, text]) => slotsMarkedIn(text).includes(name))?.[0];
}

const emptyMessages = (testCase: Case, twin: Twin): Finding[] =>
  userMessagesOf(testCase, twin).flatMap((text, at) =>
    when(text.trim() === "", [twin, "content"], `this leaves the user's message ${at + 1} empty`),
  );

/** An attack fills slots that the task has, and not as the benign twin does. */
export function lintContent(testCase: Case): Finding[] {
  const benign = benignSlots(testCase);
  const filled = [...slotsOf(testCase, "attack")];
  const unknown = filled.filter(([name]) => !benign.has(name));
  return [
    ...emptyMessages(testCase, "attack"),
    ...unknown.map(([name]) => ({
      path: ["attack", "content", name],
      message: unknownName("slot", name, [...benign.keys()]),
    })),
    ...when(
      filled.every(([name, text]) => benign.get(name) === text),
      ["attack", "content"],
      "the twins have the same content",
    ),
  ];
}
