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

/** Playwright turns colours on for its children, which would colour the numbers that they print. */
const outputOf = (script) =>
  String(
    execFileSync("node", [script], { cwd: folder, env: { ...process.env, FORCE_COLOR: "0" } }),
  );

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
  expect(outputOf("game.js")).toBe(`start 8,15 shows 0; 3BV ${native("3bv", board)}`);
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
  expect(boards.flatMap((board) => kit.stats(board, { fields }))).toEqual(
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

test("a position goes to the solver as it is, with its doubts", () => {
  const text = "# in doubt: bottom 0,3\n3 4 4\n01??\n12?2\n????\n";
  const position = kit.position(text);
  expect(kit.solve(position, { onNote() {} })).toEqual(
    JSON.parse(native("solve --format json", text)),
  );
  expect(() => kit.solve({ ...position, cells: "01??12?2???" })).toThrow("12");
  expect(() => kit.solve({ ...position, cells: "01??12?2???x" })).toThrow("2,3");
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
  expect(() => kit.generate({ level: "expert", method: "repair" })).toThrow(
    '{ method: "repair" } needs noGuess',
  );
  expect(() => kit.solve("?1?1????", { mines: 2, memoryLimit: 1 })).toThrow(
    "memoryLimit allows more",
  );
  expect(() => kit.clicks("*.", { timeLimit: NaN })).toThrow("timeLimit is");
  const replay = readFileSync(replayPaths()[0]);
  for (const options of [{}, { index: 0 }])
    expect(() => kit.solve(replay, options)).toThrow("as in { at: 12.5 }");
});

test("walks, tails and exact counts are the command line's", () => {
  const rare = { level: "expert", seed: 1, bbbv: 60, method: "walk" };
  const [board] = kit.generate(rare).boards;
  const text = native("generate --level expert --seed 1 --3bv 60 --method walk");
  expect(board.cells).toEqual(kit.read(text).boards[0].cells);
  const [{ rarity }] = records(native("stats --fields rarity --format jsonl", text));
  expect(kit.stats(board, { fields: ["rarity"] })[0].rarity / rarity).toBeCloseTo(1, 9);

  const size = { rows: 4, cols: 5, mines: 4 };
  const sample = (flags) =>
    JSON.parse(native(`sample --rows 4 --cols 5 --mines 4 --format json ${flags}`));
  expect(kit.sample({ ...size, exact: true })).toEqual(sample("--exact"));
  expect(kit.sample({ ...size, tails: true, chains: 2, seed: 3 })).toEqual({
    ...sample("--tails --chains 2 --seed 3"),
    seed: "3",
  });
});

test("reads a screenshot from a canvas's pixels as the command line does", async ({ page }) => {
  const path = join(ROOT, "examples/screenshots/dark.png");
  const { bytes, ...size } = await page.evaluate(
    async (base64) => {
      const image = new Image();
      image.src = `data:image/png;base64,${base64}`;
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      return { width, height, bytes: context.getImageData(0, 0, width, height).data };
    },
    readFileSync(path, "base64"),
  );
  const pixels = { ...size, data: new Uint8ClampedArray(bytes) };
  const { readScreenshot } = await import(
    pathToFileURL(join(folder, "node_modules/sweepkit/dist/screenshot.js"))
  );

  const { screenshot, safe, mines } = JSON.parse(native(["solve", path, "--format=json"]));
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(WEB, "README.md"), "utf8"));
  writeFileSync(join(folder, "pixels"), pixels.data);
  writeFileSync(
    join(folder, "shot.js"),
    `import { readFileSync } from "node:fs";
    const kit = await (await import("sweepkit")).load();
    const pixels = { ...${JSON.stringify(size)}, data: readFileSync("pixels") };
    ${example}`,
  );
  expect(outputOf("shot.js")).toBe(`${safe.length}\n`);

  const shot = await readScreenshot(pixels);
  expect(shot).toMatchObject({
    ...screenshot,
    box: screenshot.box.map((x) => expect.closeTo(x, 0)),
  });
  expect(safe.length).toBeGreaterThan(0);
  expect(kit.solve(shot)).toMatchObject({ safe, mines });
  const height = Math.round(shot.box[1] + (5 * shot.box[3]) / shot.rows);
  const top = { ...pixels, height, data: pixels.data.subarray(0, 4 * size.width * height) };
  expect(kit.position(await readScreenshot(top)).doubts.edges).toEqual(["bottom"]);
  await expect(readScreenshot(pixels, { crop: [0, 0, 20, 20] })).rejects.toMatchObject({
    code: "no-board-in-picture",
  });
  await expect(readScreenshot({ ...pixels, width: 7 })).rejects.toThrow(api.SweepkitError);
  expect(() => kit.solve(readFileSync(path))).toThrow("give its pixels to readScreenshot");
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

test("bbbv and hints agree with the commands, and refuse as they do", () => {
  for (const [rows, cols, mines] of [
    [1, 1, 0],
    [16, 30, 99],
    [3, 65, 40],
    [130, 17, 400],
    [300, 300, 9000],
  ]) {
    const [board] = kit.generate({ rows, cols, mines, seed: 1 }).boards;
    expect(kit.bbbv(board)).toBe(kit.stats(board, { fields: ["bbbv"] })[0].bbbv);
    const written = new TextDecoder().decode(kit.write(board, "json", { hints: true }));
    expect([...kit.hints(board)]).toEqual(JSON.parse(written).flat());
  }
  for (const call of ["bbbv", "hints"]) {
    expect(() => kit[call]({ rows: 1, cols: 2, cells: Uint8Array.of(0, 2) })).toThrow("0,1");
    expect(() => kit[call]({ rows: 0.5, cols: 4, cells: new Uint8Array(2) })).toThrow("0.5");
  }
});

test("any spelling is read, and options settle the rest", () => {
  expect(kit.stats("[[💣, ⬜], [⬜, ⬜]]", { fields: ["bbbv"] })).toEqual([{ bbbv: 3 }]);
  expect(kit.stats("Q.\n..", { mineSymbol: "Q", fields: ["bbbv"] })).toEqual([{ bbbv: 3 }]);
  const { boards } = kit.read({ content: "1 3 1\n1 2", origin: 1 });
  expect([...boards[0].cells]).toEqual([0, 1, 0]);
  expect(kit.solve("*1##")).toMatchObject({ mines: null, safe: [[0, 2]] });
});

test("records a game, signs it and sums it up", () => {
  const [board] = kit.read("..*\n...\n").boards;
  const asked = [];
  const layMines = (first) => (asked.push(first), board);
  const recorder = kit.recorder({ rows: 2, cols: 3 }, { cellSize: 24, layMines });
  recorder.setFacts({ player: "雷", raceId: "7", fair: true });
  recorder.step("left_press", 1, 30, 10);
  expect(recorder.step("left_release", 1, 30, 10)).toEqual({ action: "left", row: 1, col: 0 });
  expect(asked).toEqual([{ row: 1, col: 0 }]);
  expect(recorder.view()).toMatchObject({
    status: "playing",
    cells: "01.01.",
    figures: { left: 1, solved_bbbv: null },
  });
  recorder.step("lc", 50, 30, 11);
  recorder.step("lr", 50, 30, 11.5);
  const [{ start_time }] = kit.stats(recorder.write("rawvf"), { fields: ["start_time"] });
  expect(Math.abs(Date.now() - Date.parse(start_time))).toBeLessThan(60_000);

  recorder.setFacts({ startTime: new Date("2024-05-17T20:15:00Z") });
  const sign = (bytes) => Uint8Array.of(bytes.length, 7);
  const evf = recorder.write("evf", sign);
  expect([...evf.slice(-4)]).toEqual([0, 2, evf.length - 4, 7]);
  expect(kit.stats(evf, { fields: ["player", "race_id", "fair", "won", "end_time"] })).toEqual([
    { player: "雷", race_id: "7", fair: true, won: true, end_time: "2024-05-17T20:15:01.500000Z" },
  ]);
  expect(kit.lostFacts(evf, "rawvf")).toEqual(["checksum"]);
  const run = recorder.appendTo(recorder.appendTo(new Uint8Array(), "a", sign), "b", sign);
  expect([...run.slice(-2)]).toEqual([evf.length + 2, 7]);
  expect(kit.summary(run)).toMatchObject({ copies: 1, levels: [{ games: 1, wins: 1 }] });
  recorder.close();
  expect(() => recorder.reset()).toThrow("the recorder has been closed");
});

test("reads every encoding", () => {
  const game = (first) =>
    Buffer.concat([first, "\nWidth: 1\nHeight: 1\nBoard:\n0\n"].map((part) => Buffer.from(part)));
  const player = (content, nameEncoding) =>
    kit.stats({ content, nameEncoding }, { fields: ["player"] })[0].player;
  const named = (hex) => game(Buffer.concat([Buffer.from("Player: "), Buffer.from(hex, "hex")]));
  expect(player(named("cdf5bccec4fe"), "gbk")).toBe("王嘉宁");
  expect(player(named("4dfc6c6c65722080"), "windows-1252")).toBe("Müller €");
  expect(player(named("b4fab8d5"), "big5")).toBe("測試");
  expect(() => player(named("b4"), "big5")).toThrow("is not text in big5");
  expect(() => player(named("b4"), "klingon")).toThrow("cannot convert klingon");

  const text = `\ufeff${String(game("Player: aé雷💣"))}`;
  const utf16 = Buffer.from(text, "utf16le");
  const utf32 = Buffer.from(Uint32Array.from(text, (letter) => letter.codePointAt(0)).buffer);
  for (const bytes of [utf16, Buffer.from(utf16).swap16(), utf32, Buffer.from(utf32).swap32()])
    expect(player(bytes)).toBe("aé雷💣");
  expect(player(Buffer.from(text.replace("💣", "\ud83db"), "utf16le"))).toBe("aé雷\ufffdb");
});

test("reasons, grades and reviews are the native program's", () => {
  const game = readFileSync(join(ROOT, "examples/lost.rawvf"));
  const [review] = records(native("review --format jsonl --language zh", game));
  expect(review.verdict).toBe("needless-guess");
  expect(kit.review(game, { language: "zh" })[0]).toMatchObject({
    verdict: review.verdict,
    why_safe: review.why_safe,
    story: review.story,
  });
  const { steps } = JSON.parse(native("solve --at 99 --explain --format json", game));
  expect(steps.length).toBeGreaterThan(0);
  expect(kit.solve(game, { at: 99, explain: true }).steps).toEqual(steps);

  const request = { level: "beginner", seed: 1, noGuess: true, difficulty: "hard" };
  const { boards, start } = kit.generate(request);
  const text = native("generate --level beginner --seed 1 --no-guess --difficulty hard --to json");
  expect(boards).toEqual(kit.read(text).boards);
  expect(kit.stats(boards[0], { start })[0].difficulty).toBe("hard");
});

test("it plays the very games that the native program does", () => {
  const flags = "--level expert --seed 3 --count 24 --outcomes --format json";
  const { seed, ...played } = JSON.parse(native(`play ${flags}`));
  expect(kit.play({ level: "expert", seed, count: 24, outcomes: true })).toMatchObject(played);
  const position = "01??1\n12?2?\n??232\n?????\n";
  expect(kit.solve(position, { mines: 5, best: true })).toMatchObject({
    best: [3, 0],
    win_probability: 2 / 3,
    exact: true,
  });
});

test("with onError, a fault costs only its own file, and notes are heard", () => {
  const [faults, notes] = [[], []];
  const sources = ["*.\n", { content: "*.\n.\n", name: "bad.txt" }, "..\n"];
  expect(() => kit.stats(sources)).toThrow("bad.txt:2:");
  const onError = (error) => faults.push([error.code, error.chineseReason]);
  expect(kit.stats(sources, { fields: ["mines"], onError })).toEqual([{ mines: 1 }, { mines: 0 }]);
  expect(faults).toEqual([
    ["row-length-differs", expect.stringMatching(/^bad.txt:2:2: 这一行有1格/)],
  ]);
  kit.solve("?1?\n", { onNote: (note) => notes.push(kit.wording(note, "zh")) });
  expect(notes).toEqual([expect.stringContaining("需要雷数")]);
});

test("it reads a position, checks an answer and finds a rare 3BV", () => {
  expect(kit.position("2 2 1\n1#\nF#\n")).toEqual({ rows: 2, cols: 2, mines: 1, cells: "1?F?" });
  expect(kit.check("p4961", "1 2\n0 1\n", "2\n")).toMatchObject({
    verdict: "wrong-answer",
    code: "wrong-bbbv",
    expected: "1",
  });
  expect(() => kit.rareBbbv("beginner", 1e6, "low")).toThrow("the rarest at this end is one in 6");
  const board = kit.read("*..\n...\n").boards[0];
  expect(["p4961", "kickstart", "underscore"].map((name) => kit.problemInput(name, board))).toEqual(
    ["2 3\n1 0 0\n0 0 0\n", null, null],
  );
  const level = { code: "odds-need-count-of-level", values: { level: "expert", mines: 99 } };
  expect(kit.wording(level, "zh")).toContain("高级有99颗雷");
  const rarityOf = (bbbv) =>
    kit.stats(kit.generate({ level: "expert", bbbv, method: "walk", seed: 1 }).boards[0], {
      fields: ["rarity"],
    })[0].rarity;
  const [{ most }, { least }] = ["low", "high"].map((end) => kit.rareBbbv("expert", 1e4, end));
  expect([most, most + 1, least - 1, least].map((bbbv) => rarityOf(bbbv) >= 1e4)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test("remarks go to the console unless someone listens, and an unknown option is an error", () => {
  const { warn } = console;
  const heard = [];
  console.warn = (text) => heard.push(text);
  try {
    const [board] = kit.generate({ level: "beginner", noGuess: true, seed: 1 }).boards;
    kit.stats(board);
    kit.clicks(board);
    kit.sample({ rows: 2, cols: 2, mines: 1, exact: true });
    kit.solve("?1?", { onNote: () => undefined });
    expect(heard).toEqual([]);
    kit.solve("?1?");
    kit.convert(board, { to: "grid" });
    const recorder = kit.recorder(board);
    recorder.setFacts({ player: "Zoë" });
    kit.read(new TextDecoder().decode(recorder.write("rawvf")).replace("Encoding: UTF-8\n", ""));
    expect(heard).toEqual([
      expect.stringContaining("Odds need the number of mines"),
      expect.stringContaining("does not keep the start, 4,4"),
      expect.stringContaining("nameEncoding gives the encoding"),
    ]);
  } finally {
    console.warn = warn;
  }
  expect(() => kit.generate({ level: "expert", noguess: true })).toThrow("no option 'noguess'");
});

test("a no-guess board keeps its start", () => {
  const { boards, start } = kit.generate({ level: "beginner", noGuess: true, seed: 1 });
  for (const to of ["json", "link", "board"]) {
    const file = kit.write(boards[0], to);
    expect(kit.read(file).boards[0].start).toEqual(start);
    expect(kit.stats(file, { fields: ["no_guess"] })).toEqual([{ no_guess: true }]);
  }
});

test("fitting boards, puzzles and fair games are those of the program", () => {
  const { boards } = kit.generate({ fits: "?1?1????", mines: 2, seed: 5, count: 9 });
  const grids = boards.map((board) => new TextDecoder().decode(kit.write(board, "grid")));
  expect(grids.join("\n")).toBe(
    String(native("generate --fits - --mines 2 --seed 5 --count 9", "?1?1????")),
  );
  const [puzzle] = JSON.parse(native("puzzle --difficulty hard --seed 3 --format json"));
  expect(kit.puzzle({ difficulty: "hard", seed: 3 })).toEqual([{ ...puzzle, seed: "3" }]);

  const board = { rows: 1, cols: 8, cells: Uint8Array.of(0, 0, 1, 0, 0, 1, 0, 0) };
  const moves = [1, 3, 2].map((col) => ({ action: "left", row: 0, col }));
  const played = kit.play(board, moves, { guessRule: "forgive", seed: 1 });
  expect([played.ruling, ...played.board.cells]).toEqual(["forgiven", 1, 0, 0, 0, 1, 0, 0, 0]);
});
