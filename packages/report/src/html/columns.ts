import {
  type Analysis,
  type Configuration,
  type ConfigurationAnalysis,
  configurationKey,
  configurationName,
  type OutcomeRow,
  pairedIn,
  withControl,
} from "@redline/schemas";
import { idsOf } from "../story/lookups";

const MAX_COLUMNS = 64;

/** A column of the map: one configuration, or in a sampled design each task's drawn one with a control set. */
export interface Column {
  name: string;
  /** Undefined where the draw decides. */
  isOn(id: string): boolean | undefined;
  /** Left out where the draw decides. */
  rates?: ConfigurationAnalysis;
  controlsFor(centre: Configuration): Configuration;
}

export interface Columns {
  columns: Column[];
  /** How many there are, shown or not. */
  all: number;
  /** The columns that a run belongs to. A centre is in one for each control. */
  placesOf(row: OutcomeRow): number[];
}

export function columnsOf(analysis: Analysis): Columns {
  const ids = idsOf(analysis.controls);
  const common = commonShown(analysis);
  const sides = analysis.design.sampled
    ? ids.flatMap((id) => [false, true].map((isOn) => drawnColumn(ids, id, isOn)))
    : [];
  const columns = common.map(commonColumn);
  const commonPlace = columnFinder(common.map(({ controls }) => controls));
  return {
    columns: [...columns, ...sides].slice(0, MAX_COLUMNS),
    all: analysis.configurations.length + sides.length,
    placesOf: ({ controls, centre }) =>
      [
        commonPlace(controls),
        ...(centre ? pairedIn(ids, controls, centre) : []).map(
          (id) => common.length + 2 * ids.indexOf(id) + Number(controls.includes(id)),
        ),
      ].filter((place) => place >= 0),
  };
}

const commonColumn = (rates: ConfigurationAnalysis): Column => ({
  name: configurationName(rates.controls),
  isOn: (id) => rates.controls.includes(id),
  rates,
  controlsFor: () => rates.controls,
});

const drawnColumn = (ids: Configuration, id: string, isOn: boolean): Column => ({
  name: `as drawn, with ${id} ${isOn ? "on" : "off"}`,
  isOn: (each) => (each === id ? isOn : undefined),
  controlsFor: (centre) => withControl(ids, centre, id, isOn),
});

/** Rows share their lists of controls, so each list is sorted once and not a thousand times. */
function columnFinder(configurations: Configuration[]): (controls: Configuration) => number {
  const byKey = new Map(configurations.map((controls, place) => [configurationKey(controls), place]));
  const byList = new WeakMap<Configuration, number>();
  return (controls) => {
    const place = byList.get(controls) ?? byKey.get(configurationKey(controls)) ?? -1;
    byList.set(controls, place);
    return place;
  };
}

/** Past the cap, those nearest to no control and to the full stack: they show each control alone, and left out. */
function commonShown({ configurations, controls: all }: Analysis) {
  const distance = ({ controls }: { controls: Configuration }) =>
    Math.min(controls.length, all.length - controls.length);
  const kept = new Set(configurations.toSorted((a, b) => distance(a) - distance(b)).slice(0, MAX_COLUMNS));
  return configurations.filter((configuration) => kept.has(configuration));
}
