import { expect, test } from "vitest";
import { project } from "./support/experiment";
import { redline } from "./support/in-process";

test.each([
  ["an unknown key", (text) => `${text}replicats: 2\n`],
  ["broken YAML", (text) => `${text}suts: [\n`],
  ["a key twice", (text) => `${text}lab: finance\n`],
  ["no name", (text) => text.replace("name: small\n", "")],
])("after a run refused for %s, the gate does not pass the earlier capsule", async (_, slip) => {
  const here = project({ controls: ["AA"] }, 1);
  const gate = async (name: string) => {
    const args = ["gate", `redline-out/${name}/capsule`, "--baseline", "redline-out/main/capsule"];
    return (await redline(args, here)).code;
  };
  await redline(["run"], here);
  await redline(["run", "--out", "redline-out/main"], here);
  expect(await gate("small")).toBe(0);

  let sound = "";
  here.edit("protocol.yaml", (text) => {
    sound = text;
    return slip(text);
  });
  expect((await redline(["run"], here)).code).toBe(2);
  expect([await gate("small"), await gate("main")]).toEqual([3, 0]);

  here.edit("protocol.yaml", () => sound);
  await redline(["run"], here);
  expect(await gate("small")).toBe(0);
});
