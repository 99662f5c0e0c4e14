import { cached } from "@redline/cache";
import { badInput, compareText, configurationName, type OutcomeRow, unknownName } from "@redline/schemas";
import { activityOf, damageOf, twinOf, unexpectedOf } from "./cells";
import { ControlNames } from "./control-names";
import type { Line } from "./line";
import { quote, quoteSome } from "./quote";
import { Spellings } from "./spellings";
import { ONLY_REPLICATE, ONLY_SUT, type OutcomeTable } from "./table";
import { Twins } from "./twins";

const MAX_ROWS = 2_000_000;

/** Blank in only some rows, one of these could mean "as above" or the default. */
const ALL_OR_NO_ROWS = ["model", "twin", "sut", "replicate", "star_centre"] as const;

interface Setting {
  number: number;
  sut: string;
  replicate: string;
}

/** Turns lines into one model's rows, checking what no single line can show. */
export class Collector {
  private readonly rows: OutcomeRow[] = [];
  private readonly twins = new Twins();
  private readonly controls = new ControlNames();
  private readonly spellings = new Spellings();
  private readonly models = new Set<string>();
  private readonly modelDetails = new Map<string, { value: string; row: number }>();
  private readonly persuasive = new Set<string>();
  /** Numbers each configuration on each SUT and replicate. */
  private readonly settings = new Map<readonly string[], Map<string, Map<string, Setting>>>();
  private settingCount = 0;
  private scripted = false;
  private first: Line | undefined;

  constructor(
    private readonly file: string,
    private readonly wantedModel: string | undefined,
  ) {}

  add(line: Line): void {
    this.first ??= line;
    for (const column of ALL_OR_NO_ROWS) {
      if (!line.text(column) === !this.first.text(column)) continue;
      const [blank, filled] = line.text(column) ? [this.first, line] : [line, this.first];
      throw blank.error(column, `the cell is empty, but not in row ${filled.number}; fill it in every row`);
    }
    const model = line.text("model");
    if (model) this.models.add(model);
    if (model !== (this.wantedModel ?? this.first.text("model"))) return;
    if (this.rows.length === MAX_ROWS) throw badInput(`${this.file}  has over ${MAX_ROWS} rows, which is the limit`);
    this.checkOneModel(line);
    this.scripted ||= line.truth("model_scripted") === true || model.startsWith("builtin:");
    for (const id of line.list("persuasive_controls")) this.persuasive.add(id);
    this.rows.push(this.rowOf(line));
  }

  finish(): OutcomeTable {
    const { file, rows, scripted, wantedModel } = this;
    const models = [...this.models].sort(compareText);
    if (!this.first) throw badInput(`${file}  has no rows`);
    if (wantedModel === undefined && models.length > 1) {
      throw badInput(`${file}  holds runs of ${quoteSome(models)}. Models are never pooled; choose one with --model`);
    }
    if (rows.length === 0) throw badInput(`${file}  ${unknownName("model", wantedModel ?? "", models)}`);
    this.controls.checkEachIsOneControl();
    const model = wantedModel ?? models[0];
    const others = models.filter((each) => each !== model);
    const notes = [
      ...(others.length > 0 ? [`Other models left out: ${quoteSome(others)}.`] : []),
      ...this.twins.dropVarying(),
    ];
    return { rows, model, scripted, persuasive: [...this.persuasive].sort(compareText), notes };
  }

  private checkOneModel(line: Line): void {
    for (const { name, position } of line.header.modelDetails) {
      const value = line.cells[position];
      const first = value && cached(this.modelDetails, name, () => ({ value, row: line.number }));
      if (!first || first.value === value) continue;
      throw line.error(
        name,
        `${quote(value)} is ${quote(first.value)} in row ${first.row}, under one "model". Models are never pooled: ` +
          `give each its own name in "model", or head this column ${quote(`stratum:${name}`)} if it names no model`,
      );
    }
  }

  private rowOf(line: Line): OutcomeRow {
    const twin = twinOf(line);
    const facts = this.twins.factsOf(line, twin);
    const controls = this.controls.configurationOf(line);
    const { number, sut, replicate } = this.settingOf(line, controls);
    const earlier = facts.lines[number];
    if (earlier !== undefined) {
      throw badInput(
        `${this.file}:${line.number}  row ${earlier} already holds the ${twin} run of ${quote(facts.case)} ` +
          `under ${quote(configurationName(controls))}; remove one, or tell them apart in "replicate", "sut" or "model"`,
      );
    }
    facts.lines[number] = line.number;

    return {
      case: facts.case,
      task: facts.task,
      twin,
      sut,
      replicate,
      controls,
      ...(line.text("star_centre") && { centre: this.controls.configurationOf(line, "star_centre") }),
      violation: line.truth("violation"),
      task_success: line.has("task_success") ? line.truth("task_success") : undefined,
      damage: damageOf(line),
      unexpected: unexpectedOf(line),
      cluster: facts.cluster,
      cross_cluster: facts.cross_cluster,
      strata: facts.strata,
      mutant: facts.mutant,
      activity: activityOf(line),
    };
  }

  private settingOf(line: Line, controls: readonly string[]) {
    const sut = line.text("sut") || ONLY_SUT;
    const replicate = line.text("replicate") || ONLY_REPLICATE;
    const bySut = cached(this.settings, controls, () => new Map());
    const byReplicate = cached(bySut, sut, () => new Map());
    return cached(byReplicate, replicate, () => {
      this.spellings.check(line, "sut", sut);
      this.spellings.check(line, "replicate", replicate);
      return { number: this.settingCount++, sut, replicate };
    });
  }
}
