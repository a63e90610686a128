import {
  canvasOf,
  clickCell,
  downloaded,
  expect,
  field,
  heading,
  MAIN,
  native,
  order,
  paste,
  placeOf,
  press,
  records,
  spoken,
  tab,
  test,
} from "./helpers.js";

const BOARD = "*...\n....\n...*\n";

async function begin(page) {
  await paste(page, BOARD);
  await expect(field(page, "mines")).toHaveText("2");
  await press(page, "Play this board");
  await expect(heading(page, "Ready")).toBeVisible();
}

test("a game by mouse is recorded, kept over a reload, reviewed and saved", async ({ page }) => {
  await begin(page);
  await clickCell(page, 1, 1);
  await clickCell(page, 0, 0, { button: "right" });
  await expect(page.getByText("1 mine left")).toBeVisible();
  await expect(field(page, "bbbv")).toHaveText("–");
  await page.reload();
  await expect(page.getByText("1 mine left")).toBeVisible();
  await canvasOf(page).hover({ position: await placeOf(page, 1, 1) });
  for (const way of ["down", "up"])
    for (const button of ["left", "right"]) await page.mouse[way]({ button });
  await expect(heading(page, "Won in")).toBeVisible();
  const [game] = records(
    native(
      "stats --format jsonl --fields won,left,right,chord,bbbv,fair",
      await downloaded(page, "Save replay"),
    ),
  );
  expect(game).toEqual({ won: true, left: 1, right: 1, chord: 1, bbbv: 2, fair: false });
  await press(page, "Watch the replay");
  await expect(page.getByText("Click 3 of 3")).toBeVisible();
});

test("the keyboard plays, and a loss is explained", async ({ page }) => {
  await begin(page);
  await spoken(page, 0, 3);
  await page.keyboard.press("Space");
  await expect(heading(page, "Playing")).toBeVisible();
  await spoken(page, 2, 3);
  await page.keyboard.press("f");
  await expect(page.getByText("1 mine left")).toBeVisible();
  await spoken(page, 0, 0);
  await page.keyboard.press("Enter");
  await expect(heading(page, "Lost after")).toBeVisible();
  await press(page, "Restart");
  await expect(heading(page, "Ready")).toBeVisible();
});

test("following the hints wins a no-guess board", MAIN, async ({ page }) => {
  await tab(page, "Play");
  await order(page, { Size: "beginner", Difficulty: "medium", Seed: 3 });
  await expect(page.getByText("row 4, column 4")).toBeVisible();
  await clickCell(page, 4, 4);
  const advice = page.locator(".advice");
  for (let clicks = 1; ; ++clicks) {
    await expect(field(page, "cl")).toHaveText(String(clicks));
    if (await page.getByRole("button", { name: "Hint" }).isHidden()) break;
    await press(page, "Hint");
    await expect(advice).toContainText("safe");
    const [, row, col] = /\((\d),(\d)\) (is|are) safe/.exec(await advice.textContent());
    await clickCell(page, Number(row), Number(col));
  }
  await expect(page.getByText("There was no guess after the first click.")).toBeVisible();
});

test("with nothing safe, the hint is the best guess", async ({ page }) => {
  await begin(page);
  await clickCell(page, 1, 1);
  await expect(heading(page, "Playing")).toBeVisible();
  await press(page, "Hint");
  const { reason } = JSON.parse(
    native("solve --best --mines 2 --format json", "????\n?1??\n????\n"),
  );
  await expect(page.locator(".advice")).toContainText(reason.text);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 700 } });

  test("a tap opens or chords, and a long press or flag mode flags", async ({ page, context }) => {
    await begin(page);
    const tap = async (row, col) => canvasOf(page).tap({ position: await placeOf(page, row, col) });
    await tap(1, 1);
    await press(page, "Flag mode");
    await tap(2, 3);
    await expect(page.getByText("1 mine left")).toBeVisible();
    await press(page, "Flag mode");
    const [box, place] = [await canvasOf(page).boundingBox(), await placeOf(page, 0, 0)];
    const device = await context.newCDPSession(page);
    const touchPoints = [{ x: box.x + place.x, y: box.y + place.y }];
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(page.getByText("0 mines left")).toBeVisible();
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tap(1, 1);
    await expect(heading(page, "Won in")).toBeVisible();
    await expect(field(page, "cl")).toHaveText("4");
  });
});
