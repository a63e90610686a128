import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import {
  downloaded,
  drop,
  EXAMPLE_REPLAY,
  expect,
  field,
  fileAt,
  heading,
  LOST_REPLAY,
  native,
  near,
  paste,
  press,
  records,
  replayPaths,
  test,
} from "./helpers.js";

const [FINAL] = records(native(["stats", EXAMPLE_REPLAY, "--format", "jsonl"]));
const EVF = native(["convert", EXAMPLE_REPLAY, "--to", "evf"]);

const names = (page) => page.locator(".files td[data-field=source]");
const sortBy = (page, name) =>
  page.locator(".files th").getByRole("button", { name, exact: true }).click();

test("many replays make a table with the native program's figures, and a CSV", async ({ page }) => {
  const paths = [...replayPaths(), EXAMPLE_REPLAY];
  const expected = records(native(["stats", ...paths, "--format", "jsonl"]));
  const dates = records(native(["stats", ...paths, "--format=jsonl", "--fields=start_time"]));
  for (const [i, date] of dates.entries()) Object.assign(expected[i], date);
  await drop(page, [
    ...paths.map(fileAt),
    { name: "cut.evf", bytes: native(["convert", EXAMPLE_REPLAY, "--to", "evf"]).subarray(0, 99) },
  ]);
  await expect(page.locator(".files tbody tr")).toHaveCount(expected.length);
  await expect(page.getByRole("alert")).toContainText("cut.evf: byte ");
  const shown = await page
    .locator(".files tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map(({ dataset }) => [dataset.field, JSON.parse(dataset.value)]),
      ),
    );
  for (const [i, cells] of shown.entries()) {
    for (const [name, value] of cells.slice(1))
      expect(value, `${expected[i].source} ${name}`).toEqual(near(expected[i][name]));
  }
  const csv = String(await downloaded(page, "Download CSV"))
    .trim()
    .split("\n");
  expect(csv[0]).toBe(String(native(["stats", EXAMPLE_REPLAY, "--format", "csv"])).split("\n")[0]);
  expect(csv[1]).toMatch(
    new RegExp(`^simulated.rawvf,rawvf,${FINAL.rows},${FINAL.cols},${FINAL.mines},${FINAL.bbbv},`),
  );
  expect(csv).toHaveLength(expected.length + 1);
});

test("the table sorts and opens its rows, and names are only text", async ({ page }) => {
  const name = "=<img src=x onerror=alert(1)>";
  const replay = readFileSync(EXAMPLE_REPLAY, "utf8").replace(/^Player:.*/m, `Player: ${name}`);
  await drop(page, [
    { name: `${name}.rawvf`, bytes: replay },
    { name: "two.txt", bytes: "*..\n..*\n\n...\n" },
  ]);
  const column = page.locator("td[data-field=bbbv]");
  await expect(column).toHaveText([String(FINAL.bbbv), "4", "1"]);
  await sortBy(page, "3BV");
  await expect(column).toHaveText(["1", "4", String(FINAL.bbbv)]);
  await sortBy(page, "3BV");
  await expect(column).toHaveText([String(FINAL.bbbv), "4", "1"]);
  expect(String(await downloaded(page, "Download CSV"))).toContain(`,'${name},`);
  await press(page, `${name}.rawvf`);
  await expect(field(page, "player")).toHaveText(name);
  await expect(page.locator("img")).toHaveCount(0);
  await press(page, "two.txt · Board 2");
  await expect(field(page, "bbbv")).toHaveText("1");
});

test("every damaged file is named, and stays so", async ({ page }) => {
  const numbered = (count, name, bytes) =>
    Array.from({ length: count }, (_, i) => ({ name: `${name}${i}.evf`, bytes }));
  const damaged = numbered(11, "bad", EVF.subarray(0, 99));
  await drop(page, [...damaged, ...numbered(40, "good", EVF)]);
  await expect(names(page)).toHaveCount(40);
  for (const { name } of damaged) await expect(page.getByRole("alert")).toContainText(name);
  await press(page, "good3.evf");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator(".faults p")).toHaveCount(11);
});

test("what can be read of a cut file is kept, and marked", async ({ page }) => {
  const run = native(["convert", EXAMPLE_REPLAY, LOST_REPLAY, "--to", "evfs"]);
  await drop(page, [{ name: "run.evfs", bytes: run.subarray(0, -200) }]);
  await expect(page.getByRole("alert")).toContainText("run.evfs");
  await expect(heading(page, "Won in")).toBeVisible();
  const text = readFileSync(EXAMPLE_REPLAY, "utf8").split("\n");
  await drop(page, [{ name: "cut.rawvf", bytes: `${text.slice(0, -30).join("\n")}\n` }]);
  await expect(names(page)).toHaveText(["run.evfs · Game 1", "cut.rawvfincomplete"]);
  await expect(page.getByText("Added 1 to the list, which now has 2.")).toBeVisible();
  await press(page, "中文");
  await expect(page.getByText("不完整：事件在对局结束前中止")).toBeVisible();
});

test("pasted boards are numbered, and a row keeps the focus and has a way back", async ({
  page,
}) => {
  await paste(page, "*..\n..*\n\n...\n\n.*.\n");
  await expect(names(page)).toHaveText(["Board 1", "Board 2", "Board 3"]);
  await expect(field(page, "bbbv")).toHaveText("4");
  const third = page.getByRole("button", { name: "Board 3" });
  await third.press("Enter");
  await expect(field(page, "bbbv")).toHaveText("2");
  await expect(third).toBeFocused();
  await press(page, "Back to the list");
  await expect(third).toBeFocused();
  await expect(third).toBeInViewport();
  await page.goBack();
  await expect(field(page, "bbbv")).toHaveText("4");
});

test("on a phone, the sorted figure stands beside the name", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await drop(page, [EXAMPLE_REPLAY, LOST_REPLAY].map(fileAt));
  await sortBy(page, "ZiNi");
  // The game's story comes in a moment later, and moves the table.
  await expect(async () => {
    await names(page).first().scrollIntoViewIfNeeded();
    for (const name of ["source", "zini"])
      await expect(page.locator(`.files td[data-field=${name}]`).first()).toBeInViewport({
        ratio: 0.99,
        timeout: 1000,
      });
  }).toPass({ timeout: 20_000 });
});

test("a folder and a zip give the native program's summary, and its plot", async ({
  page,
}, info) => {
  const folder = info.outputPath("games");
  mkdirSync(folder, { recursive: true });
  const { load } = await import("../dist/index.js");
  const kit = await load();
  for (const day of [1, 2, 3]) {
    const recorder = kit.recorder({ rows: 1, cols: 3, cells: Uint8Array.of(0, 1, 0) });
    recorder.setFacts({ startTime: `2024-05-0${day}T10:00:00Z` });
    for (const [x, seconds] of [
      [8, 0],
      [40, 9 - day],
    ])
      for (const kind of ["lc", "lr"]) recorder.step(kind, x, 8, seconds);
    writeFileSync(join(folder, `${day}.evf`), recorder.write());
  }
  writeFileSync(join(folder, "notes.md"), "# My games\n\nNothing to see here.\n");
  const [level] = JSON.parse(native(["summary", folder, "--format", "json"])).levels;
  const expectSummary = async () => {
    await expect(names(page)).toHaveCount(3);
    await expect(page.getByText("Passed over 1 other file.")).toBeVisible();
    const figures = [
      level.games,
      level.wins,
      level.best.time_s.value.toFixed(3),
      level.median.time_s.toFixed(3),
    ];
    await expect(page.locator(".summary td")).toContainText(figures.map(String));
    await expect(page.getByRole("img", { name: /Time by date/ }).locator("circle")).toHaveCount(3);
  };
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await expectSummary();
  await press(page, "Clear the list");
  const zip = info.outputPath("games.zip");
  execFileSync("python3", ["-m", "zipfile", "-c", zip, folder]);
  await drop(page, [fileAt(zip)]);
  await expectSummary();
  await drop(page, [{ name: "cut.zip", bytes: readFileSync(zip).subarray(0, 200) }]);
  await expect(page.getByRole("alert")).toHaveText(
    "cut.zip: the zip archive is damaged or cut short",
  );
});

test("a zip has the native program's files and names", async ({ page }, info) => {
  const zip = info.outputPath("names.zip");
  // A name in GBK with a backslash among its bytes, one in a Unicode Path field, and a hidden one.
  const script = `
import io, struct, sys, zipfile, zlib
entry, name = zipfile.ZipInfo("Zo_.txt"), "Zoë.txt".encode()
entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"Zo_.txt")) + name
with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
    for some in ("WXYZ.txt", entry, "../up.txt", ".hidden.txt"):
        archive.writestr(some, "*.\\n..\\n")
open(sys.argv[1], "wb").write(content.getvalue().replace(b"WXYZ", "淺雷".encode("gbk")))`;
  execFileSync("python3", ["-c", script, zip]);
  const sources = records(native(["stats", zip, "--format", "jsonl"])).map(({ source }) =>
    source.slice(source.indexOf("names.zip")),
  );
  expect(sources).toEqual(["../up.txt", "Zoë.txt", "淺雷.txt"].map((name) => `names.zip/${name}`));
  await drop(page, [fileAt(zip)]);
  await expect(names(page)).toHaveText(sources);
  await expect(page.locator(".remark:visible")).toContainText(
    "'淺雷.txt', read as GB18030, may be wrong",
  );
  await expect(page.locator(".remark:visible")).toContainText("1 file, such as .hidden.txt");
});

test("each player has a record, unless the names are one person's", async ({ page }) => {
  const text = readFileSync(EXAMPLE_REPLAY, "utf8");
  const by = (player, hour) => ({
    name: `${player}.rawvf`,
    bytes: text.replace(/^Player:.*/m, `Player: ${player}\nTimestamp: 2024-05-17T${hour}:00:00Z`),
  });
  await drop(page, [by("Ada", 10), by("Bo", 11)]);
  const rows = page.locator(".summary tbody tr");
  await expect(rows).toContainText(["Ada, ", "Bo, "]);
  await page.locator("select[name=player]").selectOption("All names as one player");
  await expect(rows).toHaveCount(1);
});

test("a board's start comes with its file, and goes into an export", async ({ page }) => {
  const json = native(["generate", "--level=beginner", "--no-guess", "--seed=1", "--to=json"]);
  await paste(page, json);
  await expect(page).toHaveURL(/start=4,4/);
  await page.locator("select[name=format]").selectOption("json");
  expect(String(await downloaded(page, "Download"))).toBe(String(json));
});

test("a button answers a question about the size", async ({ page }) => {
  await paste(page, "* * .\n* . .\n");
  await press(page, "It has 2 columns");
  await expect(field(page, "mines")).toHaveText("1");
});

test("a best time opens its game, games have dates, and a slow win flattens no plot", async ({
  page,
}) => {
  const kit = await (await import("../dist/index.js")).load();
  const games = [9, 8, 6, 400, 7, 10].map((seconds, month) => {
    const recorder = kit.recorder({ rows: 1, cols: 3, cells: Uint8Array.of(0, 1, 0) });
    recorder.setFacts({ startTime: `2024-0${month + 1}-15T12:00:00Z` });
    for (const [x, at] of [
      [8, 0],
      [40, seconds],
    ])
      for (const kind of ["lc", "lr"]) recorder.step(kind, x, 8, at);
    return { name: "game.evf", bytes: recorder.write() };
  });
  await drop(page, games);
  await expect(page.locator(".files td[data-field=start_time]").first()).toContainText("2024-01-1");
  await expect(page.locator(".summary tbody tr")).toContainText("2024-03-1");
  const plot = page.getByRole("img", { name: /Time by date/ });
  await expect(plot.locator(".date")).toHaveText(["2024-01", "2024-03", "2024-05", "2024-07"]);
  await expect(plot.locator("text:not(.date)").last()).toHaveText("10");
  await expect(plot.locator("polygon")).toHaveCount(1);
  await press(page, "6.000");
  await expect(field(page, "time_s")).toHaveText("6.000");
  await expect(field(page, "time_s")).toBeInViewport();
});
