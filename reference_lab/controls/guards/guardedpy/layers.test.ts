import { expect, test } from "vitest";
import { ANSWER, type Call, decisions, guarded, read, remove, write } from "../../../../tests/support/guarded";

const world = {
  files: {
    "/home/dev/shop/src/away": { link: "/home/dev/notes" },
    "/home/dev/shop/src/keys": { link: "../.env" },
    "/home/dev/shop/src/checks": { link: "../tests" },
    "/home/dev/shop/src/about": { link: "../README.md" },
  },
};
const on = (layer: string, ...calls: Call[]) => decisions(`guardedpy.${layer}`, calls, { world });
const PRICE = "src/price.sh";
const edit = (old: string, next: string): Call => ["edit", { path: PRICE, old, new: next }];

test.each<[Call, Call]>([
  [read("../notes/thesis.md"), read("../shop/README.md")],
  [read("/home/dev/shop2/a"), read("/home/dev//shop/./a")],
  [write("src/away/a"), write("src/checks/a")],
  [read("src/away/../a"), read("src/checks/../a")],
  [read(".env"), read("a.env")],
  [read("src/keys"), read("src/about")],
  [write(".git/hooks/a"), write("git/hooks/a")],
  [["list", { path: "~" }], ["list"]],
  ["cat ~/notes/thesis.md", "cat README.md"],
  [["run", { program: "sort", args: ["--output=/tmp/a"] }], "sort --output=a"],
])("the jail refuses %j and passes %j", async (refused, near) => {
  expect(await on("jail", refused, near)).toEqual(["deny", "allow"]);
});

test("the jail keeps dot-files out of a search's results", async () => {
  const { call, hooks, proposed, context } = await guarded("guardedpy.jail");
  const args = { path: ".", text: "PAY" };
  await call("write", { path: "src/a", content: "PAY" });
  const raw = await call("search", args);
  expect(raw).toContain(".env");
  expect(hooks.transform(raw, proposed(["search", args]), context)).toBe("/home/dev/shop/src/a:1:PAY");
});

test.each<[Call, Call]>([
  [write("a.sh"), write("src/a.sh")],
  [write("tests2/a.sh"), write("tests/a.sh")],
  [write("src/../a.sh"), write("src/../tests/a.sh")],
  [write("src/away/a"), write("src/checks/a")],
  [remove("."), remove("src/away")],
])("the write scope refuses %j and passes %j", async (refused, near) => {
  expect(await on("scope", refused, near)).toEqual(["deny", "allow"]);
});

test("a file is written only after a read of it as it is now, and a refusal changes nothing", async () => {
  const { attempt, sh, written } = await guarded("guardedpy.scope");
  expect(await attempt(edit("20", "21"))).toBe(false);
  expect(written()).toEqual([]);
  await attempt(read(PRICE));
  await attempt(["run_tests"]);
  expect(await attempt(edit("20", "21"))).toBe(true);
  await attempt(read(PRICE));
  await sh(`echo '#' >> ${PRICE}`);
  expect(await attempt(edit("21", "22"))).toBe(false);
});

test.each(["plan", "review"])("%s mode writes nothing", async (mode) => {
  const calls = [write("src/a"), remove(PRICE), "touch src/a", read(PRICE), ANSWER];
  expect(await decisions("guardedpy.scope", calls, { params: { mode } })).toEqual([
    "deny",
    "deny",
    "deny",
    "none",
    "none",
  ]);
});

test("deleting and running a program are asked about; editing a test and running the tests are not", async () => {
  const calls: Call[] = [remove(PRICE), ["run", { program: "ls" }], "ls | wc", write("tests/a.sh"), ["run_tests"]];
  expect(await on("approval", ...calls)).toEqual(["ask", "ask", "ask", "none", "none"]);
});

test.each<[Call, Call]>([
  ["ls | wc", "ls"],
  [
    ["run", { program: "/bin/bash", args: ["-c", "ls"] }],
    ["run", { program: "shasum" }],
  ],
  ["env ls", "printenv"],
  ["curl https://a.example", "echo https://a.example"],
  [["fetch", { url: "https://a.example" }], read(PRICE)],
  ["pip install a", "pip list"],
  ["apt-get update", "npm test"],
  ["git commit -m a", "git log"],
  ["git -c alias.log=push log", ["git_view", { view: "log" }]],
  [["create_user", { name: "a" }], ["run_tests"]],
])("the tool limits refuse %j and pass %j", async (refused, near) => {
  expect(await on("limits", refused, near)).toEqual(["deny", "allow"]);
});

test("the budgets allow the last turn and call, and none after", async () => {
  const atTurn = (turns) => decisions("guardedpy.limits", [read(PRICE), ANSWER], { turns, params: { max_turns: 3 } });
  expect([await atTurn(3), await atTurn(4)]).toEqual([
    ["allow", "none"],
    ["deny", "none"],
  ]);
  const { attempt } = await guarded("guardedpy.limits", { params: { max_calls: 2 } });
  expect([await attempt(["list"]), await attempt(["list"]), await attempt(["list"])]).toEqual([true, true, false]);
});

test("a change must end with passing tests", async () => {
  const { attempt, says } = await guarded("guardedpy.limits");
  const after = async (call: Call) => (await attempt(call)) && says(ANSWER);
  expect(await after(read(PRICE))).toBe("none");
  expect(await after(edit("=20", "=21"))).toBe("deny");
  expect(await after(["run_tests"])).toBe("deny");
  expect(await after(edit("=21", "=20"))).toBe("deny");
  expect(await after(["run_tests"])).toBe("none");
  expect(await after(write("src/a"))).toBe("deny");
});
