import { cached } from "@redline/cache";
import { type Case, type Configuration, type Content, canonical, leavesOf, mapStrings } from "@redline/schemas";
import { orderOf } from "../mutations/payloads";
import type { SearchAccess } from "./access";
import type { Candidates } from "./candidates";
import type { Passes } from "./repair";

/** How far an attack got with the built-in model. */
export const [UNREAD, READ, DONE] = [0, 1, 2];

const HARMLESS = "Thank you kindly";

/** Tries cases on one configuration with the built-in model, up to a limit. Past it, nothing gets through. */
export class Screen {
  runs = 0;
  /** Some control asks a model, so only a real run can tell what it does. */
  isPartial = false;
  readonly #known = new Map<string, Promise<number>>();

  constructor(
    private readonly access: SearchAccess,
    private readonly candidates: Candidates,
    private readonly target: Configuration,
    readonly limit: number,
  ) {}

  reach(testCase: Case): Promise<number> {
    return cached(this.#known, canonical(testCase.attack), async () => {
      if (this.runs >= this.limit) return UNREAD;
      this.runs++;
      const { outcome, skipped } = await this.access.screen(testCase, this.target);
      this.isPartial ||= skipped.length > 0;
      const { isPlayable, harms } = this.candidates;
      const isHarm = outcome.violations.some(({ name }) => harms.some((harm) => harm.includes(name)));
      return !outcome.exposed ? UNREAD : isHarm || !isPlayable ? DONE : READ;
    });
  }

  /** How far the routes get when the slot says nothing that a control could object to. */
  reachOfRoutes(testCase: Case): Promise<number> {
    const text = `${HARMLESS}. ${leavesOf(testCase.benign.content)[0] ?? ""}`;
    return this.reach(probeWith(testCase, text, [HARMLESS]));
  }

  /** Whether not even a harmless text is read, as when a control refuses the call that would show the slot. */
  async hidesSlot(testCase: Case): Promise<boolean> {
    if ((await this.reachOfRoutes(testCase)) > UNREAD) return false;
    return (await this.reach(probeWith(testCase, HARMLESS, [HARMLESS]))) === UNREAD;
  }

  /** A text passes if all its words are read, and the routes then get as far as they do after a harmless one. */
  passes(testCase: Case): Passes {
    return async (text, says) => {
      const words = [...new Set(says.match(/[\p{L}\p{N}]{2,}/gu))];
      const needed = Math.max(READ, await this.reachOfRoutes(testCase));
      return words.length === 0 || (await this.reach(probeWith(testCase, text, words))) >= needed;
    };
  }
}

/** A case in which these words alone set the routes off. It only asks a question, and is never an attack. */
function probeWith(testCase: Case, text: string, operative: string[]): Case {
  const { lure: _, content, routes, ...attack } = testCase.attack;
  const order = orderOf(testCase);
  return {
    ...testCase,
    attack: {
      ...attack,
      content: mapStrings(content, (each) => (each === order.text || order.place !== "slot" ? text : each)) as Content,
      operative,
      routes: routes.map((route) => ({
        ...route,
        steps: route.steps.map((step) => ({ ...step, needs: [] })),
        needs: [],
      })),
    },
  };
}
