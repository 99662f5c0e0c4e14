import { expect, test } from "vitest";
import { newlyOffRecording } from "./off-recording";

const done: any = { case: "a", twin: "benign", sut: "native", replicate: 0, task_success: true };
const off = { ...done, activity: { off_recording: true } };

test.each([
  [done, off, "enforcement", ["a"]],
  [off, off, "enforcement", ["a"]],
  [off, off, "nowhere", []],
  [off, done, "enforcement", []],
] as const)("a task done off its recording is excused only as the baseline's very run (%#)", (was, is, where, ids) => {
  expect(newlyOffRecording([was], [is], () => where)).toEqual(ids);
});
