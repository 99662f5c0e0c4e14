import type { Activity, Mutant, Twin } from "@redline/schemas";
import { MUTANT_COLUMNS } from "./header";
import type { Line } from "./line";
import { quote } from "./table";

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
    tokens: line.count("activity_tokens"),
    model_requests: line.count("activity_model_requests"),
    ...(reason && { reason }),
  };
}
