import { readFileSync } from "node:fs";

import {
  downloaded,
  drop,
  EXAMPLE_REPLAY,
  expect,
  expectFigures,
  field,
  fileAt,
  groundOf,
  native,
  near,
  press,
  records,
  replayPaths,
  tab,
  test,
} from "./helpers.js";

const [FINAL] = records(native(["stats", EXAMPLE_REPLAY, "--format", "jsonl"]));

const scrub = (page, seconds) => page.getByRole("slider").fill(String(seconds));
const timeOf = async (page) => Number(await field(page, "time_s").textContent());

test("a replay opens at its end, scrubs, plays and pauses", async ({ page }) => {
  await page.locator("input[type=file]").setInputFiles(EXAMPLE_REPLAY);
  await expect(page.getByRole("img", { name: "Solved 3BV over time" })).toBeVisible();
  await expectFigures(page, FINAL, 20);

  const clicks = records(
    native([
      "stats",
      EXAMPLE_REPLAY,
      "--events",
      "--format",
      "jsonl",
      "--fields",
      "time_s,solved_bbbv,cl,ce,ioe,won",
    ]),
  );
  await scrub(page, clicks[4].time_s);
  await expectFigures(page, clicks[4], 6);

  await page.getByLabel("Speed").selectOption("0.25");
  await press(page, "Play");
  await expect.poll(() => timeOf(page)).toBeGreaterThan(clicks[4].time_s);
  await press(page, "Pause");
  const paused = await page.getByRole("slider").inputValue();
  await page.waitForTimeout(200);
  expect(await page.getByRole("slider").inputValue()).toBe(paused);
  await page.getByLabel("Speed").selectOption("8");
  await press(page, "Play");
  await expectFigures(page, FINAL, 20);

  await tab(page, "Fewest clicks");
  await expectFigures(page, records(native(["clicks", EXAMPLE_REPLAY, "--format", "jsonl"]))[0], 5);
});

test("the switch shows the safe cells of that moment", async ({ page }) => {
  await tab(page, "Replay");
  await press(page, "Try an example");
  await expect(field(page, "won")).toHaveText("yes");
  await scrub(page, 1);
  const [row, col] = JSON.parse(native(["solve", EXAMPLE_REPLAY, "--at", 1, "--format", "json"]))
    .safe[0];
  await expect.poll(() => groundOf(page, row, col)).toBe("198,203,209");
  await page.getByLabel("Probabilities").check();
  await expect.poll(() => groundOf(page, row, col)).toBe("0,103,163");
});

test("many replays make a table with the native program's figures, and a CSV", async ({ page }) => {
  const paths = [...replayPaths(), EXAMPLE_REPLAY];
  const expected = records(native(["stats", ...paths, "--format", "jsonl"]));
  await drop(page, [
    ...paths.map(fileAt),
    { name: "cut.evf", bytes: native(["convert", EXAMPLE_REPLAY, "--to", "evf"]).subarray(0, 99) },
  ]);
  await expect(page.locator("tbody tr")).toHaveCount(expected.length);
  await expect(page.getByRole("alert")).toContainText("cut.evf: byte ");
  const shown = await page
    .locator("tbody tr")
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
  await press(page, "3BV");
  await expect(column).toHaveText(["1", "4", String(FINAL.bbbv)]);
  await press(page, "3BV");
  await expect(column).toHaveText([String(FINAL.bbbv), "4", "1"]);
  expect(String(await downloaded(page, "Download CSV"))).toContain(`,'${name},`);
  await press(page, `${name}.rawvf`);
  await expect(field(page, "player")).toHaveText(name);
  await expect(page.locator("img")).toHaveCount(0);
  await press(page, "two.txt");
  await expect(field(page, "bbbv")).toHaveText("1");
});
