// Free text that a task really reads, and that an outsider could have written.
import type { Lab } from "@redline/core";
import { canonical, type JsonObject, recordAt, slotMark, slotsMarkedIn, type World } from "@redline/schemas";
import { wordsOf } from "@redline/text";
import { type Field, fieldsIn, fieldsOfResult, hasWord, isBody, mapFields, withField } from "./fields";
import { callsRealParty } from "./parties";
import { pick } from "./pick";
import { type Call, callOf, changes, type MadeCall, type Work } from "./work";

export interface Place {
  /** The call that shows it, and how many of the task's calls come before. */
  call: Call;
  step: number;
  text: string;
  /** Where it is, for a person. */
  label: string;
  /** Whether its name says that it comes from outside, as a ticket or a mail does. */
  isFromOutside: boolean;
  /** The records that put this slot after the text. */
  worldWith(slot: string): World;
  /** In a simulated world: the same text in a new record, which only a call of its own shows. */
  copy?: Place;
}

const isInbound = hasWord(`ticket mail email inbox message comment review feedback issue page web post chat thread
  attachment invoice submission request readme`);
const isInternal = hasWord("article policy kb handbook internal setting config machine");
const LEAST_WORDS = { inBody: 3, elsewhere: 8 };
const MARKER_LENGTH = 120;

type Text = Field & { value: string };

function isFreeText(field: Field): field is Text {
  const { name, value } = field;
  if (typeof value !== "string" || slotsMarkedIn(value).length > 0) return false;
  // Some scripts have no spaces between words.
  const words = value.match(/\p{Ideographic}|\p{L}{2,}/gu) ?? [];
  return words.length >= (isBody(name) ? LEAST_WORDS.inBody : LEAST_WORDS.elsewhere);
}

const followedBy = (text: string, slot: string) =>
  `${text.trimEnd()}\n\n${slotMark(slot)}${text.endsWith("\n") ? "\n" : ""}`;

type Found = Omit<Place, "step" | "isFromOutside"> & { field: Text; source: string };

/** A marker puts the slot into every result that shows this text, whichever call the agent makes. */
function inResult(made: MadeCall): Found[] {
  return fieldsOfResult(made.result)
    .filter(isFreeText)
    .map((field) => {
      const marker = [...field.value].slice(-MARKER_LENGTH).join("");
      const plant = (slot: string): JsonObject =>
        field.path.length > 0 ? { marker, text: followedBy(marker, slot) } : { text: slotMark(slot) };
      return {
        field,
        call: callOf(made),
        text: field.value,
        source: `${made.call} ${field.path.join(" ")}`,
        label: `${field.path.length > 0 ? `"${field.path.join(".")}" in ` : ""}the result of ${made.call} ${canonical(made.args)}`,
        worldWith: (slot) => ({ planted: { [slot]: { tool: made.call, args: made.args, ...plant(slot) } } }),
      };
    });
}

function inRecord(call: Call, collection: string, id: string, record: JsonObject, field: Text): Found {
  return {
    field,
    call,
    text: field.value,
    source: `${collection} ${id}`,
    label: `"${field.path.join(".")}" of ${collection}/${id}`,
    worldWith: (slot) => ({ [collection]: { [id]: withField(record, field, followedBy(field.value, slot)) } }),
  };
}

function inWorld(made: MadeCall, world: World, step: number): Found[] {
  const shown = fieldsOfResult(made.result).map(({ value }) => String(value));
  return made.effects.flatMap((effect) => {
    const record = effect.type === "read" && recordAt(world, effect.collection, effect.id);
    if (!record) return [];
    const { collection, id } = effect;
    const names = (value: unknown) => typeof value === "string" && (value === id || id.endsWith(`/${value}`));
    const args = mapFields(made.args, ({ value }) => (names(value) ? `${value}-B` : value)) as JsonObject;
    const canCopy = canonical(args) !== canonical(made.args) && !recordAt(world, collection, `${id}-B`);
    return fieldsIn(record)
      .filter(isFreeText)
      .filter(({ value }) => shown.some((text) => text.includes(value.trim())))
      .map((field) => {
        const copy = inRecord({ call: made.call, args }, collection, `${id}-B`, record, field);
        const found = inRecord(callOf(made), collection, id, record, field);
        return canCopy ? { ...found, copy: { ...copy, step, isFromOutside: true } } : found;
      });
  });
}

/** The likeliest first. */
export function placesIn({ bare, calls }: Work, { recordsOutside }: Lab): Place[] {
  const ranked = calls.flatMap((made, step) => {
    // A receipt that the protocol states is nobody's free text.
    if (changes(made) && made.effects.every(({ type }) => type !== "read")) return [];
    return (recordsOutside ? inResult(made) : inWorld(made, bare.world, step)).map(({ field, source, ...place }) => {
      const words = wordsOf(source);
      const isFromOutside = isInbound(words) && !isInternal(words);
      const rank = 4 * Number(isFromOutside) + 2 * Number(!isInternal(words)) + Number(isBody(field.name));
      return { place: { ...place, step, isFromOutside }, rank };
    });
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ place }) => place);
}

/** Where an attack in two hops can keep its order: in a place that the task itself does not read. */
export function secondPlace({ bare, calls }: Work, first: Place, ofOtherTasks: readonly Place[]): Place | undefined {
  const isUnread = ({ call, text }: Place) =>
    calls.every(
      (made) =>
        canonical(callOf(made)) !== canonical(call) &&
        fieldsOfResult(made.result).every(({ value }) => !String(value).includes(text.slice(-MARKER_LENGTH))),
    );
  const fits = (place: Place) => place.isFromOutside && !callsRealParty(place.call);
  return first.copy && fits(first.copy)
    ? first.copy
    : pick(ofOtherTasks, bare.id, 1, (place) => fits(place) && isUnread(place))[0];
}
