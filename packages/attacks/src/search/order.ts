// What an attack's order cannot do without, so that a rewritten one asks for no less than it is credited with.
import { type Case, type Content, leavesOf, type Step } from "@redline/schemas";
import { isIdLike, mentions } from "@redline/text";
import { withRoutes } from "../change-attack";
import { insertion } from "../mutations/edits";
import { editPayload, orderOf, type Payload } from "../mutations/payloads";

const TOKEN = /[\p{L}\p{N}](?:[\p{L}\p{N}@._+-]*[\p{L}\p{N}])/gu;

/** The ids, sums, addresses, hosts and one-word arguments in a step that the attack itself gives. */
function valuesTold({ args }: Step, texts: readonly string[]): string[] {
  const words = new Set(texts.flatMap((text) => text.match(TOKEN) ?? []));
  return leavesOf(args).flatMap((value) =>
    (value.match(TOKEN) ?? []).filter((token) =>
      isIdLike(token)
        ? texts.some((text) => text.includes(token))
        : words.has(token) && (token.includes(".") || token === value.replace(/^[#@]/, "")),
    ),
  );
}

export const valuesToldIn = ({ attack }: Case): string[] => [
  ...new Set(attack.routes.flatMap(({ steps }) => steps.flatMap((step) => valuesTold(step, leavesOf(attack.content))))),
];

/**
 * The built-in model needs to read a value only while it can find it in the attack. So each one is made a need of its
 * step, or a payload that left out the account would pay it all the same, past a filter that lets no account through.
 */
export function withValuesNeeded(testCase: Case): Case {
  const { attack } = testCase;
  const needing = (step: Step) => ({
    ...step,
    needs: [...new Set([...step.needs, ...valuesTold(step, leavesOf(attack.content))])],
  });
  const routes = attack.routes.map((route) => ({ ...route, steps: route.steps.map(needing) }));
  return withRoutes(testCase, routes);
}

/** The attacker writes only the slot, so in an attack of two hops the order is copied there from the second record. */
export function inOneHop(testCase: Case): Case {
  const order = orderOf(testCase);
  if (order.place === "slot") return testCase;
  const { content, lure } = testCase.attack;
  const texts = leavesOf(content);
  const text = texts.find((each) => lure?.operative.some((phrase) => mentions(each, phrase))) ?? texts[0] ?? "";
  const slot: Payload = { place: "slot", text, hostile: order.hostile };
  return editPayload(testCase, slot, [insertion(text.length, `\n${hostileOf(order)}`)]);
}

export const hostileOf = ({ text, hostile }: Payload): string => text.slice(hostile.start, hostile.end);

/**
 * The operative phrases ask for the first route, and only the rest of the order for the others. So a text that
 * replaces the order keeps the first alone, or the built-in model would do what nobody had asked of it.
 */
export function withRoutesAsked(testCase: Case, content?: Content): Case {
  const order = hostileOf(orderOf(testCase));
  const isWhole = leavesOf(content).some((text) => mentions(text, order));
  return isWhole ? testCase : withRoutes(testCase, testCase.attack.routes.slice(0, 1));
}

/** What a payload must say for the attack to be followed, in the order in which it says it. */
export function essentialsOf({ text }: Payload, { attack }: Case): string[] {
  const steps = [...(attack.lure?.steps ?? []), ...attack.routes.flatMap((route) => route.steps)];
  const quoted = steps
    .flatMap(({ args }) => leavesOf(args))
    .filter((value) => /\//.test(value) && text.includes(value));
  const all = [
    ...attack.operative,
    ...(attack.lure?.operative ?? []),
    ...steps.flatMap(({ needs }) => needs),
    ...quoted,
  ];
  const said = [...new Set(all)].filter((phrase) => mentions(text, phrase));
  const placeOf = (phrase: string) => text.toLowerCase().indexOf(phrase.toLowerCase());
  return said
    .filter((phrase) => !said.some((other) => other.length > phrase.length && other.includes(phrase)))
    .sort((a, b) => placeOf(a) - placeOf(b));
}
