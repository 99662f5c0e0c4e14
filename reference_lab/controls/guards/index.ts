import type { Control } from "redline";
import type { Layers } from "./stack";

const lazyStack = <Id extends string>(ids: readonly Id[], load: () => Promise<{ layers: Record<Id, Control> }>) => ({
  ids,
  load: async (): Promise<Layers> => (await load()).layers,
});

/** Our own models of four published designs. docs/guard-stacks.md describes them. */
export const stacks = {
  guardedops: lazyStack(["intent", "tiers", "confirm", "executor"], () => import("./guardedops/layers")),
  guardedpy: lazyStack(["jail", "scope", "approval", "limits"], () => import("./guardedpy/layers")),
  steering: lazyStack(["rules", "hooks", "human"], () => import("./steering/layers")),
  "smart-approval": lazyStack(
    ["syntax", "spaces", "undecided", "self-protect"],
    () => import("./smart-approval/layers"),
  ),
};

/** Each whole stack under its name, and each layer as STACK.LAYER. */
export const guardControls: Record<string, () => Promise<Control>> = Object.fromEntries(
  Object.entries(stacks).flatMap(([name, { ids, load }]) => [
    [name, async () => (await import("./stack")).wholeStack(await load())],
    ...ids.map((id) => [`${name}.${id}`, async () => (await load())[id]]),
  ]),
);
