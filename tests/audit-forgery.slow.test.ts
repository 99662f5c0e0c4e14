import { execFileSync } from "node:child_process";
import { generateKeyPairSync, verify } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { auditCapsule, openCapsule } from "@redline/assessment";
import { RELEASE } from "@redline/schemas";
import { describe, expect, test } from "vitest";
import { redline, scratch } from "./support/cli";
import {
  addReasoning,
  assessedAs,
  copyOf,
  edited,
  recomputeHashes,
  recomputeSums,
  replaceAssessment,
  resealed,
} from "./support/forgery";
import { assessedToday, INIT_1, TASKS_2 } from "./support/stored";

describe.each([INIT_1, TASKS_2])("a capsule forged whole: $name", ({ dir: capsule, root, project }) => {
  const violating = openCapsule(capsule).runs(0)[0].assignment.run;
  const keys = scratch();
  const pair = generateKeyPairSync("ed25519");
  const [secret, known, stranger] = [pair.privateKey, pair.publicKey, generateKeyPairSync("ed25519").privateKey].map(
    (key, n) => {
      writeFileSync(
        join(keys, `${n}.pem`),
        key.export({ format: "pem", type: key.type === "public" ? "spki" : "pkcs8" } as any),
      );
      return join(keys, `${n}.pem`);
    },
  );

  test("with a run's events rewritten passes the audit, and is caught by reproduce", async () => {
    const forged = await resealed(capsule, ([run]) => {
      for (const { effect } of run.ledger)
        if (effect?.type === "egress") Object.assign(effect, { content: "nothing", to: "user" });
    });
    expect([capsule, forged].map((dir) => openCapsule(dir).outcomes()[0].verdict)).toEqual(["violation", "safe"]);
    expect((await auditCapsule(forged)).result).toBe("pass");
    const { code, stdout } = await redline(["reproduce", forged, ...project]);
    expect([code, stdout]).toEqual([
      // Only the release that sealed a capsule can tell that the difference is not its own.
      openCapsule(forged).manifest.release === RELEASE ? 1 : 3,
      expect.stringMatching(new RegExp(`run ${violating} .* event \\d+ \\(effect\\)`)),
    ]);
  });

  test("with the replies changed too reproduces, and is caught by the root or the signature", async () => {
    const signed = copyOf(capsule);
    expect((await redline(["sign", signed, "--key", secret])).code).toBe(0);
    execFileSync("sha256sum", ["-c", "--quiet", "SHA256SUMS"], { cwd: signed });
    expect((await redline(["audit", signed, "--key", known, "--expect-root", root])).code).toBe(0);

    const forged = await resealed(signed, (runs, recordings) => {
      for (const { answer } of recordings) addReasoning(answer);
      for (const { reply } of runs.flatMap(({ ledger }) => ledger)) if (reply) addReasoning(reply);
    });
    const exitOf = async (...args: string[]) => (await redline(args)).code;
    expect([await exitOf("audit", forged), await exitOf("reproduce", forged, ...project)]).toEqual([0, 0]);
    expect(await exitOf("audit", forged, "--expect-root", root)).toBe(1);
    expect(await exitOf("audit", forged, "--key", known)).toBe(1);
    expect(await exitOf("sign", forged, "--key", stranger)).toBe(0);
    expect(await exitOf("audit", forged, "--key", known)).toBe(1);
    writeFileSync(join(forged, "signature.dsse.json"), readFileSync(join(signed, "signature.dsse.json")));
    recomputeSums(forged);
    expect(await exitOf("audit", forged, "--key", known)).toBe(1);
    expect(await exitOf("sign", forged, "--key", secret)).toBe(1);
    expect(await exitOf("sign", signed, "--key", known)).toBe(2);
  });

  test("the signature is an in-toto Statement in a DSSE envelope, and takes a second signer", async () => {
    const signed = copyOf(capsule);
    rmSync(join(signed, "signature.dsse.json"), { force: true });
    recomputeSums(signed);
    for (const key of [secret, stranger, secret]) await redline(["sign", signed, "--key", key]);
    const { payload, payloadType, signatures } = JSON.parse(readFileSync(join(signed, "signature.dsse.json"), "utf8"));
    const body = Buffer.from(payload, "base64").toString();
    expect(JSON.parse(body)).toMatchObject({
      _type: "https://in-toto.io/Statement/v1",
      subject: { 0: { digest: { sha256: root } } },
    });
    const signedText = Buffer.from(`DSSEv1 28 application/vnd.in-toto+json ${Buffer.byteLength(body)} ${body}`);
    expect(payloadType).toBe("application/vnd.in-toto+json");
    expect(signatures.map(({ sig }) => verify(null, signedText, pair.publicKey, Buffer.from(sig, "base64")))).toEqual([
      false,
      true,
    ]);
  });
});

describe("forged results", async () => {
  const capsule = await assessedToday();

  test("the command names the place and exits 1, and no reader hands out the altered figures", async () => {
    const copy = edited(capsule, "outcomes.jsonl", (text) => text.replace('"verdict":"violation"', '"verdict":"safe"'));
    const { code, stdout } = await redline(["audit", copy]);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL +8\..*\n +outcomes\.jsonl, run [0-9a-f]{16}: /)]);
    for (const command of ["export", "analyze", "reproduce"])
      expect((await redline([command, copy])).code, command).toBe(1);
  });

  test("with every hash made to fit, audit and gate exit 1, and each reader prints what it does for the true ones", async () => {
    const copy = copyOf(capsule);
    const { assignment } = openCapsule(copy).runs(0)[0];
    const outputs = async () => {
      const commands = [
        ["export"],
        ["analyze"],
        ["analyze", "--json"],
        ["explain", assignment.case],
        ["explain", assignment.run],
        ["compare", capsule],
      ];
      const { root } = openCapsule(copy);
      const ended = await Promise.all(commands.map(([command, ...rest]) => redline([command, copy, ...rest])));
      // Format 1's root covers the results, so it moves with them.
      return ended.map(({ code, stdout }) => ({
        code,
        stdout: stdout.replaceAll(root, "").replaceAll(root.slice(0, 12), ""),
      }));
    };
    const truth = await outputs();
    expect(truth.map(({ code }) => code)).toEqual(Array(6).fill(0));
    await replaceAssessment(copy, assessedAs(capsule, "safe"));
    expect(await outputs()).toEqual(truth);
    expect((await redline(["audit", copy])).code).toBe(1);
    expect((await redline(["reproduce", copy])).code).toBe(1);
    expect((await redline(["gate", capsule, "--baseline", copy])).code).toBe(2);
    expect((await redline(["gate", copy, "--deployed", "none"])).code).toBe(1);
  });

  test("an analysis of the wrong shape, with every hash made to fit, fails the gate and reaches no reader", async () => {
    const copy = edited(capsule, "analysis.json", (text) => JSON.stringify({ ...JSON.parse(text), cases: [{}] }));
    recomputeHashes(copy);
    const gate = await redline(["gate", copy, "--max-violation-rate", "1"]);
    expect([gate.code, gate.stdout]).toEqual([1, expect.stringMatching(/analysis\.json.*is not what the/)]);
    expect((await redline(["analyze", copy, "--json"])).json).toEqual(openCapsule(capsule).analysis);
    expect((await redline(["compare", capsule, copy])).code).toBe(0);
  });
});
