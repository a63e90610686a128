/** The module as `npm pack` makes it, installed in a project of its own. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";

import { native, near, records, replayPaths, ROOT } from "./helpers.js";

test.describe.configure({ mode: "serial" });
const WEB = join(ROOT, "web");
let folder, kit, api;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "sweepkit-"));
  const npm = (cwd, ...words) =>
    String(execFileSync("npm", [...words, "--silent", "--ignore-scripts"], { cwd }));
  const packed = npm(WEB, "pack", "--pack-destination", folder).trim();
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  npm(folder, "install", "--offline", `./${packed}`);
  api = await import(pathToFileURL(join(folder, "node_modules/sweepkit/dist/index.js")));
  kit = await api.load();
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the example in its README type-checks and runs", () => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(WEB, "README.md"), "utf8"));
  writeFileSync(join(folder, "game.ts"), example);
  execFileSync(
    join(WEB, "node_modules/.bin/tsc"),
    "game.ts --strict --module nodenext --target es2022".split(" "),
    { cwd: folder },
  );
  const board = native("generate --level expert --no-guess --seed 7");
  expect(String(execFileSync("node", ["game.js"], { cwd: folder }))).toBe(
    `start 8,15 shows 0; 3BV ${native("3bv", board)}`,
  );
  const { version } = JSON.parse(readFileSync(join(WEB, "package.json")));
  expect(String(native("--version"))).toContain(`sweepkit ${version}\n`);
});

test("seeded boards and replays have the native program's figures", () => {
  const fields = [
    "bbbv",
    "openings",
    "islands",
    "bbbv_percentile",
    "zini",
    "human_zini",
    "zini_8way",
    "clicks",
  ];
  const { boards } = kit.generate({ level: "expert", seed: 2n ** 63n, count: 60, first: 5 });
  const text = native(`generate --level expert --seed ${2n ** 63n} --count 60 --first 5`);
  expect(kit.read(text).boards).toEqual(boards);
  expect(boards.flatMap((board) => kit.stats(board, fields))).toEqual(
    records(native(`stats --format jsonl --fields ${fields}`, text)),
  );
  for (const name of replayPaths()) {
    const expected = records(native(["stats", name, "--format", "jsonl"]));
    const nearly = expected.map((record) =>
      Object.fromEntries(Object.entries(record).map(([key, value]) => [key, near(value)])),
    );
    expect(kit.stats({ name, content: readFileSync(name) })).toEqual(nearly);
  }
  expect(kit.solve("?1?1????", { mines: 2 })).toEqual(
    JSON.parse(native("solve --mines 2 --format json", "?1?1????")),
  );
});

test("the commands check and give what the command line does", () => {
  const seed = 2n ** 64n - 1n;
  const due = JSON.parse(native(`sample --level beginner --seed ${seed} --count 99 --format json`));
  expect(kit.sample({ level: "beginner", seed, count: 99 })).toEqual({
    ...due,
    seed: String(seed),
  });
  expect(kit.sample({ level: "expert", count: 1e12 }, () => false).partial).toBe(true);
  const text = (bytes) => new TextDecoder().decode(bytes);
  expect(text(kit.convert("*.\n\n.*\n", { to: "uva", hints: true }))).toBe(
    String(native("hints --to uva", "*.\n\n.*\n")),
  );
  expect(text(kit.show("*.\n\n.*.\n", { index: 1 }))).toBe(String(native("show", ".*.\n")));
  expect(() => kit.generate({ level: "expert", rows: 3 })).toThrow("give either level or rows");
  expect(() => kit.generate({ level: "expert", method: "repair" })).toThrow("method needs noGuess");
  expect(() => kit.solve("?1?1????", { mines: 2, memoryLimit: 1 })).toThrow(
    "memoryLimit allows more",
  );
  expect(() => kit.clicks("*.", NaN)).toThrow("timeLimit is");
  const replay = readFileSync(replayPaths()[0]);
  for (const options of [{}, { index: 0 }])
    expect(() => kit.solve(replay, options)).toThrow("as in { at: 12.5 }");
});

test("errors are data, in the words of JavaScript", () => {
  const thrown = (work) => {
    try {
      return work();
    } catch (error) {
      return { ...error, message: error.message };
    }
  };
  const reason =
    "<input>:1:1: '10' is either a count with no boards under it, or a board of one row";
  expect(thrown(() => kit.stats("10"))).toMatchObject({
    code: "count-or-row",
    values: { text: "10" },
    line: 1,
    reason,
    message: `${reason}; pass { from: "matrix" } for the board`,
    suggestions: [{ from: "matrix" }],
  });
  expect(kit.stats("10", { from: "matrix", fields: ["cols"] })).toEqual([{ cols: 2 }]);
});

test("faults are errors, and the module goes on", () => {
  expect(() => kit.read("2 2\n1 0\n0 !\n")).toThrow(api.SweepkitError);
  expect(() => kit.bbbv({ rows: 2, cols: 2, cells: new Uint8Array(3) })).toThrow(
    "4 numbers, not 3",
  );
  expect(() => kit.generate({ rows: 1.5, cols: 2, mines: 1 })).toThrow("rows is 1.5");
  expect(() => kit.generate({ level: 7 })).toThrow("a wrong argument");
  expect(() => kit.generate({ level: "expert", seed: -1 })).toThrow("the seed is '-1'");
  const rare = { level: "expert", bbbv: { most: 20 } };
  expect(() => kit.generate(rare, () => kit.formats().length < 0)).toThrow("cancelled");
  expect(() => kit.generate(rare, () => null.fault)).toThrow(TypeError);
  expect([...kit.hints(kit.read("*..").boards[0])]).toEqual([-1, 1, 0]);
});
