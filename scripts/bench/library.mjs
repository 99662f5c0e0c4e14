// Does one command's work through the library API, in a process of its own: library.mjs BUILD WORK ARGUMENT
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [build, work, argument] = process.argv.slice(2);
const load = (file) => import(pathToFileURL(join(build, file)));
const redline = await load("index.js");
const catalog = async () => (await load("reference.js")).catalog;

const WORK = {
  async run({ overrides, out }) {
    const experiment = await redline.loadExperiment("reference", { catalog: await catalog(), overrides });
    const { root } = await redline.runExperiment(experiment, { out }).finally(experiment.close);
    return { root };
  },
  async audit({ capsule, root }) {
    const { checks } = await redline.auditCapsule(capsule, { expectRoot: root });
    return { passed: checks.every(({ passed }) => passed) };
  },
  reproduce: async ({ capsule }) =>
    redline.reproduceCapsule(redline.openCapsule(capsule), { catalog: await catalog() }),
  analyze: async ({ table }) => redline.attribute((await redline.readTable(table)).rows).design,
};

console.log(JSON.stringify(await WORK[work](JSON.parse(argument))));
