import type { Block } from "@redline/schemas";

export type Lane = (block: Block) => Promise<void>;

/**
 * Deals blocks to lanes of unlike kinds, each as it comes free. After a failure no more are dealt,
 * and those under way end before it is thrown, so that what they have paid for is stored.
 */
export async function dealBlocks(blocks: readonly Block[], lanes: readonly Lane[]): Promise<void> {
  const pile = blocks.values();
  const failures: unknown[] = [];
  await Promise.all(
    lanes.map(async (lane) => {
      for (const block of pile) {
        if (failures.length > 0) return;
        await lane(block).catch((error) => failures.push(error));
      }
    }),
  );
  if (failures.length > 0) throw failures[0];
}
