import {
  badInput,
  type Configuration,
  configurationName,
  configurationOf,
  type Design,
  deployedControls,
  unknownName,
} from "@redline/schemas";

/** The configuration that is named, else the protocol's, else all controls. `source` says who named it. */
export function deployedIn(design: Design, named: Configuration | undefined, source: string): Configuration {
  const known = design.controls.map(({ id }) => id);
  const wanted = named ?? deployedControls(design);
  const unknown = wanted.find((id) => !known.includes(id));
  if (unknown !== undefined) throw badInput(`${source}: ${unknownName("control", unknown, known)}`);
  const found = configurationOf(design, wanted);
  if (found) return found;
  const choices = design.configurations.slice(0, 12).map(configurationName).join(", ");
  if (design.sampled) {
    throw badInput(
      `The design is sampled, so ${configurationName(wanted)} was not run for every case. With ${source}, name one that was (${choices}), or set thresholds.deployed to it and run again.`,
    );
  }
  throw badInput(`${configurationName(wanted)} was not run. With ${source}, name one that was, such as ${choices}.`);
}
