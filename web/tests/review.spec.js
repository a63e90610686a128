import {
  drop,
  EXAMPLE_REPLAY,
  expect,
  expectFigures,
  field,
  fileAt,
  groundOf,
  heading,
  legendOf,
  LOST_REPLAY,
  MAIN,
  native,
  press,
  records,
  spoken,
  tab,
  test,
  clickCell,
} from "./helpers.js";

const [FINAL] = records(native(["stats", EXAMPLE_REPLAY, "--format", "jsonl"]));

const scrub = (page, seconds) => page.getByRole("slider").fill(String(seconds));
const timeOf = async (page) => Number(await field(page, "time_s").textContent());

test("a replay opens at its end, scrubs, plays and pauses", async ({ page }) => {
  await page.locator("input[type=file]").first().setInputFiles(EXAMPLE_REPLAY);
  await expect(page.getByText(/^Click \d+ of/)).toBeVisible();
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
  await press(page, "Play back");
  await expect.poll(() => timeOf(page)).toBeGreaterThan(clicks[4].time_s);
  await press(page, "Pause");
  const paused = await page.getByRole("slider").inputValue();
  await page.waitForTimeout(200);
  expect(await page.getByRole("slider").inputValue()).toBe(paused);
  await page.getByLabel("Speed").selectOption("8");
  await press(page, "Play back");
  await expectFigures(page, FINAL, 20);

  await tab(page, "Board");
  await press(page, "Fewest clicks");
  await expectFigures(page, records(native(["clicks", EXAMPLE_REPLAY, "--format", "jsonl"]))[0], 5);
});

test("the switch shows the safe cells of that moment", async ({ page }) => {
  await drop(page, [fileAt(EXAMPLE_REPLAY)]);
  await expect(page.getByText(/^Click \d+ of/)).toBeVisible();
  await scrub(page, 1);
  const [row, col] = JSON.parse(native(["solve", EXAMPLE_REPLAY, "--at", 1, "--format", "json"]))
    .safe[0];
  await expect.poll(() => groundOf(page, row, col)).toBe("198,203,209");
  await page.getByLabel("Probabilities").check();
  await expect.poll(() => groundOf(page, row, col)).toBe("0,103,163");
});

async function openLostGame(page) {
  await tab(page, "Review");
  await press(page, "Try an example");
  await expect(page.getByText("Click 22 of 22")).toBeVisible();
}

test("the review is the native program's, in both languages", MAIN, async ({ page }) => {
  await openLostGame(page);
  for (const language of ["en", "zh"]) {
    const [verdict, ...lines] = String(native(["review", LOST_REPLAY, "--language", language]))
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    await expect(heading(page, verdict)).toBeVisible();
    await expect(page.locator(".story p")).toHaveText(lines);
    if (language === "en") await press(page, "中文");
  }
});

test("a game lost by a chord shows the odds from before it", async ({ page }) => {
  await openLostGame(page);
  await page.getByLabel("Probabilities").check();
  await expect(page.getByText("The position before the fatal click")).toBeVisible();
  await expect(legendOf(page)).toContainText("the fatal click");
  await expect(await spoken(page, 1, 1)).toHaveText("Row 1, column 1: 1, the fatal click");
  // The chord opened this one.
  await expect(await spoken(page, 1, 0)).toHaveText("Row 1, column 0: covered, a risk of 50%");
});

test("the timeline marks pauses and the fatal click, and clicks are stepped", async ({ page }) => {
  await openLostGame(page);
  await expect(page.getByRole("button", { name: /^A pause of/ })).toHaveCount(3);
  await press(page, "The fatal click, at 15.05 s");
  await expect(field(page, "cl")).toHaveText("21");
  await press(page, "One click back");
  await expect(field(page, "cl")).toHaveText("20");
  await press(page, "One click on");
  await expect(await spoken(page, 2, 0)).toHaveText("Row 2, column 0: flag, safe, flag");
});

test("one plays on from a moment of a replay", async ({ page }) => {
  await openLostGame(page);
  await press(page, "Play on from here");
  await expect(heading(page, "Playing")).toBeVisible();
  await expect(field(page, "cl")).toHaveText("21");
  await clickCell(page, 2, 0, { button: "right" });
  await clickCell(page, 2, 0);
  await expect(await spoken(page, 2, 0)).toHaveText(/: \d$/);
  await expect(heading(page, "Playing")).toBeVisible();
});

test("Play back goes on when the loading ends", async ({ page }) => {
  // The button is pressed in the very task that shows it, long before the replay has loaded.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const run = document.querySelector("button.run");
      if (run) observer.disconnect();
      run?.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await drop(page, [fileAt(LOST_REPLAY)]);
  await expect(page.getByText(/^Click [1-9] of 22/)).toBeVisible();
  await expect(page.getByRole("button", { name: "Pause", exact: true })).toBeVisible();
});

test("a suspicion is told, and its moments are on the timeline", async ({ page }) => {
  const game = native(["play", "--level", "expert", "--seed", "1", "--to", "rawvf"]);
  await drop(page, [{ name: "bot.rawvf", bytes: game }]);
  await expect(page.getByText("Beyond what honest play reaches")).toBeVisible();
  const marks = page.getByRole("button", { name: /gaps between clicks/ });
  await expect(marks).toHaveCount(2);
  const [, seconds] = /At ([\d.]+) s/.exec(await marks.last().getAttribute("aria-label"));
  await marks.last().focus();
  await page.keyboard.press("Enter");
  await expect.poll(() => timeOf(page)).toBeCloseTo(Number(seconds), 1);
});
