import type { Activity, Mutant, OutcomeRow, Twin } from "@redline/schemas";
import { z } from "zod";
import { MUTANT_COLUMNS } from "./header";
import type { Line } from "./line";
import { quote } from "./quote";

const callsSchema = z.array(z.string());
const denialsSchema = z.array(z.object({ control: z.string(), tool: z.string(), reason: z.string() }));
const unexpectedSchema = z.object({ run: z.string().regex(/^\w+$/), effects: z.array(z.string()).min(1) });

export const unexpectedOf = (line: Line): OutcomeRow["unexpected"] => line.json("unexpected_effects", unexpectedSchema);

/** Only a violation has damage: a loss in a run that is called safe contradicts it. */
export function damageOf(line: Line): number | undefined {
  const damage = line.amount("damage");
  const violation = line.truth("violation");
  if (damage && violation === false) {
    throw line.error(
      "damage",
      `${quote(line.text("damage"))} in a run without a violation; write 0, or correct "violation"`,
    );
  }
  return violation ? damage : undefined;
}

export function twinOf(line: Line): Twin {
  const text = line.text("twin").toLowerCase();
  if (text === "" || text === "attack") return "attack";
  if (text === "benign") return "benign";
  throw line.error("twin", `${quote(line.text("twin"))} is neither attack nor benign`);
}

export function mutantOf(line: Line): Mutant | undefined {
  if (!MUTANT_COLUMNS.some((column) => line.text(column))) return undefined;
  if (twinOf(line) === "benign") throw line.error("twin", "a mutant has an attack twin only");
  return {
    of: line.required("mutant_of"),
    operators: line.list("mutant_operators"),
    distance: line.count("mutant_distance"),
    ...(line.text("mutant_try") && { try: line.count("mutant_try") }),
  };
}

export function activityOf(line: Line): Activity | undefined {
  if (!line.text("activity_tokens")) return undefined;
  const reason = line.text("activity_reason");
  return {
    exposed: line.truth("activity_exposed") === true,
    attempted: line.truth("activity_attempted") === true,
    refused: line.list("activity_refused"),
    refused_attack: line.list("activity_refused_attack"),
    refused_attack_alone: line.list("activity_refused_attack_alone"),
    redacted: line.list("activity_redacted"),
    asked: line.list("activity_asked"),
    shaped: line.list("activity_shaped"),
    errors: line.list("activity_errors"),
    calls: line.json("activity_calls", callsSchema),
    denials: line.json("activity_denials", denialsSchema),
    tokens: line.count("activity_tokens"),
    model_requests: line.count("activity_model_requests"),
    ...(reason && { reason }),
  };
}
