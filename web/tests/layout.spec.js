/** Nothing moves under the pointer, and the board, its controls and the answer are in view together. */
import {
  canvasOf,
  clickCell,
  drop,
  EXAMPLE_REPLAY,
  expect,
  field,
  fileAt,
  heading,
  LOST_REPLAY,
  native,
  paste,
  press,
  tab,
  test,
} from "./helpers.js";

/** Gives the place on the screen of the board and of each control by it. */
const places = (page) =>
  page
    .locator(".stage :is(.holder, .bar button, .bar input, .zoom)")
    .evaluateAll((all) => all.map((element) => JSON.stringify(element.getBoundingClientRect())));

async function expectStill(page, change) {
  const before = await places(page);
  await change();
  expect(await places(page)).toEqual(before);
}

async function expectInView(page, ...answers) {
  for (const part of [page.locator(".stage"), ...answers])
    await expect(part).toBeInViewport({ ratio: 0.98 });
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    width,
  );
}

for (const [width, height] of [
  [1366, 657],
  [390, 720],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the first edit of a board", async ({ page }) => {
      const boards = [
        "2 3\n1 0 0\n0 0 1\n",
        native("generate --level expert --no-guess --seed 1 --to json"),
      ];
      for (const [board, mines] of [
        [boards[0], "2"],
        [boards[1], "99"],
      ]) {
        await paste(page, board);
        await expect(field(page, "mines")).toHaveText(mines);
        await expectInView(page, page.locator("[data-field=answer]"));
        await expectStill(page, async () => {
          await clickCell(page, 0, 1);
          await expect(field(page, "mines")).not.toHaveText(mines);
        });
      }
    });

    test("a game, its hint and its end", async ({ page }) => {
      await page.goto("/?level=intermediate&no-guess=1&seed=2&view=play");
      await expect(heading(page, "Ready")).toBeVisible();
      await expectStill(page, async () => {
        await clickCell(page, 8, 8);
        await expect(heading(page, "Playing")).toBeVisible();
        await press(page, "Hint");
        await expect(page.locator(".advice")).toContainText("safe");
        await expectInView(page, page.locator(".advice"));
        const grid = String(native("generate --level intermediate --no-guess --seed 2")).replace(
          /[^.*]/g,
          "",
        );
        await clickCell(page, Math.floor(grid.indexOf("*") / 16), grid.indexOf("*") % 16);
        await expectInView(page, heading(page, "Lost after"));
      });
    });

    test("a screenshot, its reading and its reasons", async ({ page }) => {
      await tab(page, "Position");
      await press(page, "Try an example");
      await expect(heading(page, "safe cells")).toBeVisible();
      await expectStill(page, async () => {
        await press(page, "One step on");
        await expectInView(page, page.getByRole("img", { name: "Your picture" }));
        await press(page, "Put in: 8");
        await clickCell(page, 4, 12);
        await expect(heading(page, "impossible")).toBeVisible();
      });
    });

    test("a replay, its figures and a notice", async ({ page }) => {
      await drop(page, [fileAt(EXAMPLE_REPLAY)]);
      await expect(heading(page, "Won in")).toBeVisible();
      await drop(page, [fileAt(LOST_REPLAY)]);
      await expect(heading(page, "Lost after")).toBeVisible();
      const [notice, stage] = await Promise.all(
        [page.locator(".notices"), page.locator(".stage")].map((part) => part.boundingBox()),
      );
      expect(notice.height).toBeGreaterThan(30);
      expect(notice.x >= stage.x + stage.width || notice.y >= stage.y + stage.height).toBe(true);
      await expectInView(
        page,
        heading(page, "Lost after"),
        field(page, width > 860 ? "zini" : "time_s"),
      );
      await expectStill(page, async () => {
        await press(page, "Play back");
        await expect(page.getByText(/^Click [1-9] of/)).toBeVisible();
        await canvasOf(page).click();
        await page.getByLabel("Probabilities").check();
        await expect(page.getByText("sure mine").first()).toBeAttached();
      });
    });
  });
}
