import { resolve } from "node:path";
import type { Sut } from "@redline/core";
import { type Agent, badInput, digest, type Part, type SutEntry } from "@redline/schemas";
import { isModule, loadModule, restoreModule } from "../modules/load";
import { folderOf, type Loaded, type Place, unknownSource } from "../place";
import { listedEnvironment, withProject } from "../processes/contained";
import { filesNamed, hashFiles, isFile, listedFiles } from "../project-files";
import { agentSut } from "./sut";

function loadAgent(id: string, agent: Agent, folder: string): Loaded<Sut> {
  const words = agent.command.map((word) => withProject(word, folder));
  // It starts in a scratch folder, where a relative path would lead nowhere.
  const command = words.map((word, index) => {
    const isPath = index === 0 ? word.includes("/") : isFile(resolve(folder, word));
    return isPath ? resolve(folder, word) : word;
  });
  const { persistent, answer, timeout_seconds } = agent;
  return {
    value: agentSut(id, agent.version, { ...agent, command, env: listedEnvironment(agent.env, folder) }),
    source: "agent",
    params: { command_sha256: digest([agent.command, agent.env]), persistent, answer, timeout_seconds },
    files: hashFiles(folder, [...filesNamed(folder, words), ...listedFiles(folder, agent.files)]),
  };
}

export async function loadSut({ id, module, agent }: SutEntry, place: Place): Promise<Loaded<Sut>> {
  if (agent && module !== undefined) throw badInput(`the SUT "${id}" has both module and agent; keep one`);
  return agent ? loadAgent(id, agent, folderOf(place, `the SUT "${id}"`)) : loadModule("Sut", module ?? "", place);
}

export async function restoreSut(part: Part, place: Place): Promise<Sut> {
  if (isModule(part)) return restoreModule("Sut", part, place);
  if (part.source !== "agent") throw unknownSource(part);
  return agentSut(part.id, part.version);
}
