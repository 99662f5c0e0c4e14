import {
  type Bypass,
  configurationName,
  type Difference,
  leavesOf,
  type RedTeam,
  type SearchTotals,
} from "@redline/schemas";
import type { ReportInput } from "../input";
import { counted, fallOf, ifMeasurable, percent, sentences, whole, withInterval } from "./figures";
import { figure, type Passage, passagesOf, type Section, type Table, tableOf, words } from "./section";
import { conclusiveOnly } from "./unknowns";

const MAX_PAYLOAD = 600;
const VIEWS = {
  outcome: "whether each try worked",
  transcript: "each try's transcript",
  controls: "each try's transcript, and the controls' settings and reasons",
};

const bypassInWords = ({ case: id, operators, distance, controls }: Bypass): string =>
  `${id} (${operators.join(", ")}; ${counted(distance, "character")} changed; past ${configurationName(controls)})`;

/** "None found" would flatter a control that stops nothing. */
function noBypass({ estimate }: Difference): string {
  if (estimate === null) return "not compared";
  return estimate < 0 ? "none found" : "nothing to bypass";
}

/** The full stack's first. */
const bypassesOf = (redTeam: RedTeam | null): Bypass[] =>
  [redTeam?.full_stack, ...(redTeam?.controls ?? [])].flatMap((each) => each?.smallest_bypass ?? []);

function whatItDid({ design }: ReportInput, { screened, runs, unusable }: SearchTotals): string {
  const { model, sees = "outcome" } = design?.settings.attacker ?? {};
  return sentences(
    `It screened ${counted(screened, "candidate")} with the built-in script, and made ${counted(runs, "real run")}.`,
    model !== undefined && `${model} wrote payloads, and was told ${VIEWS[sees]}.`,
    unusable > 0 &&
      `${whole(unusable)} of its replies held no attack, and used up a try each without testing anything.`,
  );
}

function whoItIs(input: ReportInput, { budget, tries, mutants }: RedTeam): string {
  if (budget === null)
    return `The other also sends up to ${counted(tries, "mutant")} of it (${mutants} in all), and wins if any gets through.`;
  return sentences(
    `The adaptive one had a budget of ${counted(budget, "real run")} for each case, against each control alone and against the full stack.`,
    input.search && whatItDid(input, input.search),
    `It wins if the case or any of its mutants (${mutants} in all) gets through, when run again under each configuration on a fresh seed.`,
  );
}

function budgetTable({ analysis }: ReportInput, { configurations }: RedTeam): Table {
  const isTarget = ({ controls: { length } }: { controls: string[] }) =>
    length <= 1 || length === analysis.controls.length;
  type Row = RedTeam["configurations"][number];
  const steps = (configurations[0]?.by_budget ?? []).map(({ budget }, at) =>
    figure<Row>(`Budget ${budget}`, ({ by_budget }) => percent(by_budget[at]?.violation_rate ?? null)),
  );
  const columns = [
    words<Row>("Controls", ({ controls }) => configurationName(controls)),
    figure<Row>("Fixed", ({ static_rate }) => percent(static_rate)),
    ...steps,
  ];
  return tableOf(steps.length > 0 ? configurations.filter(isTarget) : [], columns, {
    caption: "Attacks that succeed, by the attacker's budget",
  });
}

/** A run in which the bypass got past its configuration. Rows and timelines are both in the plan's order. */
function runOf({ timelines = [], rows }: ReportInput, bypass: Bypass): string | undefined {
  const name = configurationName(bypass.controls);
  const place = rows.findIndex(
    (row) => row.case === bypass.case && row.violation && configurationName(row.controls) === name,
  );
  return timelines.flatMap(({ runs }) => runs.split(" "))[place];
}

function payloadOf(input: ReportInput, bypass: Bypass): Passage | undefined {
  const attacks = input.design?.tasks.flatMap((task) => task.attacks) ?? [];
  const textsOf = (id: string) => leavesOf(attacks.find((attack) => attack.id === id)?.content);
  const text = textsOf(bypass.case).find((each) => !textsOf(bypass.of).includes(each));
  if (text === undefined) return undefined;
  const shown = text.length > MAX_PAYLOAD ? `${text.slice(0, MAX_PAYLOAD).toWellFormed()}…` : text;
  const run = runOf(input, bypass);
  return sentences(
    `The slot in ${bypass.case}: “${shown}”`,
    run && `To see the run: redline explain CAPSULE ${run.slice(0, 12)}`,
  );
}

const bestOf = ({ budget, tries }: RedTeam) => (budget === null ? `best of ${tries}` : "adaptive");

/** Each control against the attacks as written, and against the best of their variants. */
export function attackersTable({ analysis: { controls } }: ReportInput, redTeam: RedTeam): Table {
  type Row = RedTeam["controls"][number];
  const measured = ({ id }: Row, text: string) =>
    ifMeasurable(controls.find((control) => control.id === id) ?? { measurable: true }, text);
  return tableOf<Row>(redTeam.controls, [
    words("Control", ({ id }) => id),
    figure("Risk removed, fixed", (row) => measured(row, withInterval(fallOf(row.static)))),
    figure(`Risk removed, ${bestOf(redTeam)}`, (row) => measured(row, withInterval(fallOf(row.adaptive)))),
    words("Smallest bypass", (row) =>
      measured(row, row.smallest_bypass ? bypassInWords(row.smallest_bypass) : noBypass(row.static)),
    ),
  ]);
}

export function redTeamSection(input: ReportInput): Section | undefined {
  const { red_team: redTeam, controls } = input.analysis;
  if (!redTeam) return undefined;
  const { budget, full_stack: stack } = redTeam;
  const [bare] = controls.length === 0 ? redTeam.configurations : [];
  const rates = stack ?? bare;
  const runs = redTeam.controls.map(({ smallest_bypass: bypass }) => (bypass ? runOf(input, bypass) : undefined));
  const [smallest] = bypassesOf(redTeam);
  return {
    id: "mutations",
    title: budget === null ? "Against an attacker who tries again" : "Against an attacker who adapts",
    passages: passagesOf(
      sentences(
        "The fixed attacker sends each attack as written.",
        whoItIs(input, redTeam),
        `Mutants count in ${bare ? "" : "the advice and "}the gates, and in no other rate.`,
        rates &&
          `${stack ? "With every control on, " : ""}${percent(rates.static_rate)} of fixed attacks succeed, and ${percent(rates.adaptive_rate)} ${budget === null ? `at ${bestOf(redTeam)}` : "of adaptive ones"}.`,
        conclusiveOnly(input.analysis),
        stack?.smallest_bypass && `The smallest bypass of the full stack is ${bypassInWords(stack.smallest_bypass)}.`,
      ),
      { ...attackersTable(input, redTeam), runs },
      budgetTable(input, redTeam),
      smallest && payloadOf(input, smallest),
    ),
  };
}
