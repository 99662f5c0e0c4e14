import { type Block, compareText, type Design, digest, partsIn, SHIPPED } from "@redline/schemas";
import type { Store } from "../store/store";
import type { FinishedBlock } from "./finish";

const AT_LEAST_BLOCKS = 3;
/** Past the least, blocks are checked for this long, which in a small experiment reaches them all. */
const FOR_MS = 10_000;

/** Whether a run depends on code or a service that no lock can hold still: anything but Redline's own parts. */
export const hasUserParts = (design: Design): boolean =>
  partsIn(design).some(({ source }) => !source.startsWith(SHIPPED) && source !== "declared");

/** Executes a sample of the finished blocks again, and gives the first that goes another way. */
export async function firstChanged(
  finished: readonly Block[],
  store: Store,
  execute: (block: Block) => Promise<FinishedBlock>,
): Promise<Block | undefined> {
  const deadline = performance.now() + FOR_MS;
  const shuffled = finished
    .map((block) => ({ block, place: digest([block.index, finished.length]) }))
    .sort((a, b) => compareText(a.place, b.place));
  for (const [checked, { block }] of shuffled.entries()) {
    if (checked >= AT_LEAST_BLOCKS && performance.now() > deadline) break;
    const { sealed } = await execute(block);
    if (sealed.summary.entry.evidence !== store.summary(block.index).entry.evidence) return block;
  }
  return undefined;
}
