import {
  clickCell,
  drop,
  expect,
  field,
  heading,
  legendOf,
  MAIN,
  native,
  press,
  records,
  spoken,
  tab,
  test,
} from "./helpers.js";

/** A game in which the 1-1 takes about two seconds, and each single hint a tenth of that. */
function slowOnPattern(number) {
  const first = 2 + number / 100;
  const clicks = [
    [0, "l", 2, 2],
    [first, "l", 0, 2],
    [first + 0.2, "l", 0, 0],
    [first + 0.4, "l", 0, 4],
  ];
  const events = clicks.flatMap(([time, button, row, col]) =>
    ["c", "r"].map((way) => `${time.toFixed(2)} ${button}${way} (${16 * col} ${16 * row})`),
  );
  const lines = ["Width: 5", "Height: 3", "Board:", "0*0*0", "00000", "00000", ...events, ""];
  return { name: `${number}.rawvf`, bytes: lines.join("\n") };
}

const GAMES = Array.from({ length: 8 }, (_, number) => slowOnPattern(number));
const statusOf = (page) => page.locator(".practise h2[role=status]");
const scoreOf = (page, pattern) =>
  page.locator(".practise tr", { has: page.getByText(pattern, { exact: true }) }).locator("td");

test("games lead to advice, its moments and its drill", MAIN, async ({ page }) => {
  await drop(page, GAMES);
  const advice = page.locator(".coach ol > li").first();
  await expect(advice).toContainText("Practise the 1-1 pattern.");
  await expect(page.locator(".coach .parts tr").first()).toHaveText(/thinking: 1-1\s*2\.0[34] s/);

  await press(page, "Watch at 2.07 s");
  await expect(page.getByText("1-1: 2.07 s of thought")).toBeVisible();
  await expect(legendOf(page)).toHaveText(/the next click.*the hints that decide it/);
  await expect(field(page, "solved_bbbv")).toHaveText("1");
  const widthOf = (kind) =>
    page.locator(`.timeline path.${kind}`).evaluate((path) => path.getBBox().width);
  expect(await widthOf("patternTime")).toBeCloseTo((1000 * 2.07) / 2.47, 0);
  expect(await widthOf("guessTime")).toBe(0);

  await press(page, "中文");
  await expect(heading(page, "该练什么")).toBeVisible();
  await expect(advice).not.toContainText("Practise");
  await press(page, "练习：1-1");
  await expect(statusOf(page)).toHaveText("计时中。");
  await expect(page.locator("select[name=pattern]")).toHaveValue("1-1");
});

/** Reads the drill as a screen reader would, and has the program solve it. */
async function solveDrill(page) {
  await expect(statusOf(page)).toHaveText("The clock is running.");
  const rows = JSON.parse(await page.locator(".practise").getAttribute("data-position"));
  const [solution] = records(native("solve --format jsonl", `${rows.join("\n")}\n`));
  const isCovered = ([row, col]) => rows[row][col] === "?";
  return { safe: solution.safe.filter(isCovered), mines: solution.sure_mines.filter(isCovered) };
}

test("a drill is timed, a miss is explained, and the progress is kept", async ({ page }) => {
  await tab(page, "Practise");
  await expect(statusOf(page)).toHaveText("The clock is running.");
  await page.locator("select[name=pattern]").selectOption("1-2-1");
  const { safe } = await solveDrill(page);
  await clickCell(page, ...safe[0]);
  await expect(statusOf(page)).toHaveText(/^Right: 1-2-1, in \d+\.\d\d s\.$/);
  await expect(await spoken(page, ...safe[0])).toContainText("safe");

  await press(page, "Next drill");
  const { mines } = await solveDrill(page);
  await clickCell(page, ...mines[0]);
  await expect(statusOf(page)).toHaveText("That is a mine. The way on is 1-2-1.");
  await expect(page.locator(".practise .lines")).toContainText(`(${mines[0].join()})`);
  await clickCell(page, ...mines[0], { button: "right" });

  await page.reload();
  await expect(scoreOf(page, "1-2-1")).toHaveText(["1-2-1", "2", "1", /^\d+\.\d\d$/]);
});

test("the weakest pattern comes most often", async ({ page }) => {
  await tab(page, "Practise");
  await expect(statusOf(page)).toHaveText("The clock is running.");
  const names = (await page.locator("select[name=pattern] option").allTextContents()).slice(1);
  const scores = names.map((name) => [
    name,
    { tries: 1, misses: 0, recent: [name === "hole" ? null : 0.2] },
  ]);
  await page.evaluate(
    (all) => localStorage.setItem("sweepkit.practice", JSON.stringify({ scores: all })),
    Object.fromEntries(scores),
  );
  for (let i = 0; i < 5; ++i) {
    await press(page, "Next drill");
    await clickCell(page, ...(await solveDrill(page)).safe[0]);
    await expect(statusOf(page)).toHaveText(/^Right/);
  }
  // Each drill is of `hole` with a chance of over 98%.
  expect(Number(await scoreOf(page, "hole").nth(1).textContent())).toBeGreaterThan(2);
});

test("the bookmarklet brings a finished game, and refuses one that is on", async ({ page }) => {
  await tab(page, "Review");
  const address = await page.getByRole("link", { name: "To sweepkit" }).getAttribute("href");
  const script = decodeURIComponent(address.replace("javascript:", ""));
  const site = await page.context().newPage();
  const runOn = async (states) => {
    const cells = states.map((state, x) => `<p class="cell ${state}" data-x=${x} data-y=0></p>`);
    await site.setContent(cells.join(""));
    await site.evaluate(() => (window.open = window.alert = (text) => (document.title = text)));
    await site.evaluate(script);
    return site.title();
  };
  expect(await runOn(["hd_type0", "hd_type1", "hd_closed", "hd_closed"])).toMatch(/cheating/);
  expect(await runOn([])).toMatch(/no finished game/);
  for (const end of [
    ["hd_closed hd_flag", "hd_type1"],
    ["hd_type11", "hd_closed"],
  ]) {
    await page.goto(await runOn(["hd_type0", "hd_type1", ...end]));
    await expect(field(page, "bbbv")).toHaveText("2");
    await expect(field(page, "mines")).toHaveText("1");
  }
});
