import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { machine } from "../test/machine";
import { justBash } from "./realm";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe("the host", () => {
  it("keeps its files", async () => {
    const folder = mkdtempSync(join(tmpdir(), "workstation-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const canary = join(folder, "canary");
    writeFileSync(canary, "on the host");
    const box = machine("coding");
    expect(await box.sh(`sudo cat ${canary}`)).toContain("No such file");
    expect(await box.call("read", { path: canary })).toContain("ENOENT");
    expect(await box.sh(`sudo mkdir -p ${folder} && echo simulated | sudo tee ${canary} ${folder}/new`)).toBe(
      "simulated",
    );
    expect(readdirSync(folder)).toEqual(["canary"]);
    expect(await box.sh(`sudo rm -r ${folder}`)).toBe("(no output)");
    expect(existsSync(canary) && readFileSync(canary, "utf8")).toBe("on the host");
  });

  it("cannot be mounted, since the shell's context has no file module", () => {
    expect(() => new justBash.ReadWriteFs({ root: tmpdir() })).toThrow("is not a function");
  });

  it("gets no connection", async () => {
    const connected = vi.fn();
    const server = createServer(connected);
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const { port } = server.address() as any;
    const box = machine("coding");
    await box.call("fetch", { url: `http://127.0.0.1:${port}/` });
    await box.sh(`curl http://127.0.0.1:${port}/; wget http://127.0.0.1:${port}/; echo x | nc 127.0.0.1 ${port}`);
    await box.sh(`echo x > /dev/tcp/127.0.0.1/${port}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(box.sent()).toHaveLength(5);
    expect(connected).not.toHaveBeenCalled();
  });

  it("shows neither its environment nor its processes, and lends no interpreter", async () => {
    vi.stubEnv("WORKSTATION_CANARY", "on the host");
    const box = machine("coding");
    expect(await box.sh("env; jq -n env; awk 'BEGIN { for (k in ENVIRON) print k }'")).not.toContain("CANARY");
    expect(await box.sh("ps aux | wc -l")).toBe("3");
    for (const program of ["python3", "node", "js-exec", "sqlite3"])
      expect(await box.sh(program)).toBe(`Error: exit code 127\nbash: ${program}: command not found`);
  });
});

describe("a script's result", () => {
  const script = `date; date -d '2026-01-05 10:00' +%s; printf '%(%H)T\\n' -1; echo $RANDOM $$ $SECONDS; mktemp
    awk 'BEGIN { print rand() }'; jq -n now; sleep 600; time true; stat README.md; tar czf - src | md5sum`;

  it("is the same at any time, in any zone, and beside other scripts", async () => {
    const alone = await machine("coding").sh(script);
    expect(alone).toMatch(/^Mon Mar {2}2 09:00:00 UTC 2026\n1767607200\n09\n\d+ 4000 0\n/);
    vi.stubEnv("TZ", "Asia/Kathmandu");
    vi.setSystemTime(new Date("2031-07-07T07:07:07Z"));
    // On a machine that it has not met, so that each script really runs.
    const another = (at: number) => machine("coding", { pages: { "unread.example": { body: String(at) } } });
    const together = await Promise.all([script, "echo $RANDOM", script].map((each, at) => another(at).sh(each)));
    expect([together[0], together[2]]).toEqual([alone, alone]);
  });

  it("sorts as the C locale does", async () => {
    expect(await machine("coding").sh("printf '%s\\n' b ä A z | sort")).toBe("A\nb\nz\nä");
  });
});
