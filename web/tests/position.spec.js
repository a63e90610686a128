import { readFileSync } from "node:fs";
import { join } from "node:path";

import {
  canvasOf,
  clickCell,
  drop,
  expect,
  fileAt,
  heading,
  legendOf,
  MAIN,
  native,
  paste,
  press,
  query,
  ROOT,
  spoken,
  tab,
  test,
} from "./helpers.js";

const SHOT = join(ROOT, "examples/screenshots/dark.png");
const LINK = "https://davidnhill.github.io/JSMinesweeper/index.html?analysis=afadaaadcOTclTclT";
const ENDGAME = "01??1\n12?2?\n??232\n?????\n";

test(
  "a screenshot gets the native program's reasons, and can be corrected",
  MAIN,
  async ({ page }) => {
    const { safe, steps } = JSON.parse(native(["solve", SHOT, "--explain", "--format", "json"]));
    await drop(page, [fileAt(SHOT)]);
    await expect(heading(page, `${safe.length} safe cells`)).toBeVisible();
    await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
    await expect(page.locator(".reasons li")).toHaveText(steps.map(({ text }) => text));
    await press(page, "One step on");
    await expect(await spoken(page, ...steps[0].hints[0])).toContainText(
      "the hints that decide it",
    );

    await press(page, "Put in: 8");
    await clickCell(page, 4, 12);
    await expect(heading(page, "impossible")).toBeVisible();
    await expect(await spoken(page, 4, 12)).toHaveText("Row 4, column 12: 8, hints at fault");
    await press(page, "Undo");
    await expect(heading(page, `${safe.length} safe cells`)).toBeVisible();
    await page.reload();
    await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
  },
);

test("a doubtful cell is marked until it is corrected", async ({ page }) => {
  const { box, rows, cols } = JSON.parse(native(["solve", SHOT, "--format", "json"])).screenshot;
  const [row, col] = [2, 7];
  const smudged = await page.evaluate(
    async ([coded, x, y, side]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(coded), (c) => c.charCodeAt(0))]),
      );
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      // A 2 in a cell that must be a 1.
      pen.drawImage(image, x + 2 * side, y - side, side, side, x, y, side, side);
      return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
    },
    [
      readFileSync(SHOT, "base64"),
      box[0] + (col * box[2]) / cols,
      box[1] + (row * box[3]) / rows,
      box[2] / cols,
    ],
  );
  const { doubtful } = JSON.parse(native("solve --format json", Buffer.from(smudged))).screenshot;
  expect(doubtful.length).toBeGreaterThan(0);
  await drop(page, [{ name: "smudged.png", bytes: smudged }]);
  await expect(legendOf(page)).toContainText("doubtful");
  await press(page, "Put in: covered");
  for (const cell of doubtful) await clickCell(page, ...cell);
  await expect(legendOf(page)).not.toContainText("doubtful");
});

test("pasted text gets the best guess, and its address opens it", async ({ page, context }) => {
  await paste(page, ENDGAME);
  await expect(page.getByText("Odds need the number of mines")).toBeVisible();
  await page.locator("main [name=mines]").fill("5");
  await page.keyboard.press("Enter");
  await expect(heading(page, "The best guess is (3,0)")).toBeVisible();
  await expect(page.getByText("exactly 66.7% of games")).toBeVisible();
  await expect(await spoken(page, 3, 0)).toContainText("a risk of 33%, best guess");
  await expect.poll(() => query(page, "mines")).toBe("5");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(heading(other, "The best guess is (3,0)")).toBeVisible();
});

test("a link that holds a position opens as one", async ({ page }) => {
  await paste(page, LINK);
  const { safe } = JSON.parse(native("solve --format json", LINK));
  await expect(heading(page, `${safe.length} safe cell`)).toBeVisible();
});

test("cells are typed in by hand", async ({ page }) => {
  await tab(page, "Position");
  await canvasOf(page).focus();
  await page.keyboard.type("11");
  await expect(heading(page, "2 safe cells")).toBeVisible();
  await press(page, "中文");
  await expect(page.locator(".reasons li")).toContainText(["1-1定式"]);
});
