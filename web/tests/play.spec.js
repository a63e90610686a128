import {
  addressOf,
  groundOf,
  LOST_REPLAY,
  drop,
  fileAt,
  query,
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

async function savedGame(page, fields, ...flags) {
  const replay = await downloaded(page, "Save replay");
  return records(native(["stats", "--format=jsonl", `--fields=${fields}`, ...flags], replay))[0];
}

/** Orders a new game whose one safe cell wins it. */
async function beginFullGame(page) {
  await tab(page, "Play");
  await order(page, { Size: "", Rows: 4, Columns: 5, Mines: 19, Difficulty: "" });
  await expect(page.getByText("19 mines left")).toBeVisible();
}

/** Clicks the cells of a game in turn, until it ends. */
async function finish(page, rows, cols) {
  await canvasOf(page).focus();
  await spoken(page, 0, 0);
  for (let row = 0; row < rows; ++row) {
    for (let col = 0; col < cols; ++col)
      for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
    for (const key of ["ArrowDown", "Shift+ArrowLeft"]) await page.keyboard.press(key);
    if (await heading(page, /^(Won|Lost)$/).isVisible()) return;
  }
}

test("a fair mode rules on guesses, outlasts a reload, and is the replay's mode", async ({
  page,
}) => {
  await tab(page, "Play");
  await page.getByLabel("What becomes of a guess").selectOption("kaboom");
  await order(page, { Size: "", Rows: 1, Columns: 3, Mines: 1, Difficulty: "" });
  await expect(page.getByText("1 mine left")).toBeVisible();
  await clickCell(page, 0, 1);
  await expect(await spoken(page, 0, 1)).toHaveText(/1$/);
  await page.reload();
  await expect(page.getByLabel("What becomes of a guess")).toHaveValue("kaboom");
  await expect(heading(page, "Playing")).toBeVisible();
  await clickCell(page, 0, 0);
  await expect(heading(page, "Won")).toBeVisible();
  expect(await savedGame(page, "mode,won")).toEqual({ mode: 7, won: true });
  await expect.poll(() => query(page, "m")).toBe("4");

  await page.getByLabel("What becomes of a guess").selectOption("punish");
  await expect(page.getByRole("checkbox", { name: "No guessing" })).toBeChecked();
});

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
    if (await page.getByRole("button", { name: "Hint" }).isDisabled()) break;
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

test("a new game's first click is safe anywhere", MAIN, async ({ page }) => {
  await tab(page, "Play");
  await expect(page.getByText("99 mines left")).toBeVisible();
  await press(page, "Hint");
  await expect(page.locator(".advice")).toContainText("the first click is safe");
  // The example has a mine here.
  await clickCell(page, 0, 0);
  await expect(heading(page, "Playing")).toBeVisible();
  expect([query(page, "m"), query(page, "level")]).toEqual([null, "expert"]);
  await beginFullGame(page);
  for (const [row, col] of [
    [0, 0],
    [3, 4],
    [1, 2],
  ]) {
    await clickCell(page, row, col);
    await expect(heading(page, "Won in")).toBeVisible();
    await press(page, "New game");
    await expect(heading(page, "Ready")).toBeVisible();
  }
});

test("a no-guess game is laid round the first click, and outlasts a reload", async ({ page }) => {
  await tab(page, "Play");
  await press(page, "Beginner");
  await expect(page.getByText("10 mines left")).toBeVisible();
  await page.getByLabel("No guessing", { exact: true }).check();
  await expect.poll(() => query(page, "no-guess")).toBe("1");
  await clickCell(page, 8, 1);
  await expect(field(page, "cl")).toHaveText("1");
  await page.reload();
  await expect(heading(page, "Playing")).toBeVisible();
  await expect(await spoken(page, 8, 1)).toHaveText("Row 8, column 1: 0");
  await finish(page, 9, 9);
  expect(await savedGame(page, "no_guess,mode", "--start=8,1")).toEqual({
    no_guess: true,
    mode: 5,
  });
});

test("a given board keeps its mines, its hint is safe, and New game keeps its size", async ({
  page,
}) => {
  await page.goto(addressOf("***\n**.\n"));
  await expect(field(page, "mines")).toHaveText("5");
  await tab(page, "Play");
  await expect(heading(page, "Ready")).toBeVisible();
  await press(page, "Hint");
  await expect(page.locator(".advice")).toHaveText("(1,2) is safe.");
  await clickCell(page, 0, 0);
  await expect(heading(page, "Lost after")).toBeVisible();
  await press(page, "New game");
  await expect(heading(page, "Ready")).toBeVisible();
  await clickCell(page, 0, 0);
  await expect(heading(page, "Won in")).toBeVisible();
  expect(await savedGame(page, "rows,cols,mines")).toEqual({ rows: 2, cols: 3, mines: 5 });
});

test("both buttons on a number are one chord, which presses its neighbours in", async ({
  page,
}) => {
  await begin(page);
  await clickCell(page, 1, 1);
  await clickCell(page, 0, 0, { button: "right" });
  await expect(field(page, "cl")).toHaveText("2");
  const covered = await groundOf(page, 2, 2);
  const grounds = () =>
    Promise.all(
      [
        [2, 2],
        [0, 1],
        [0, 0],
        [1, 3],
      ].map((cell) => groundOf(page, ...cell)),
    );
  await canvasOf(page).hover({ position: await placeOf(page, 1, 1) });
  for (const button of ["left", "right"]) await page.mouse.down({ button });
  expect((await grounds()).map((colour) => colour === covered)).toEqual([false, false, true, true]);
  for (const button of ["right", "left"]) await page.mouse.up({ button });
  await expect(heading(page, "Won in")).toBeVisible();
  expect(await savedGame(page, "left,right,chord")).toEqual({ left: 1, right: 1, chord: 1 });
});

test("a middle click pastes nothing", async ({ page }) => {
  await begin(page);
  await clickCell(page, 1, 1);
  await page.evaluate(() => {
    window.pastes = 0;
    addEventListener("paste", () => ++window.pastes, true);
  });
  await page.locator("h1").dblclick();
  await clickCell(page, 1, 1, { button: "middle" });
  await expect(field(page, "cl")).toHaveText("2");
  expect(await page.evaluate(() => window.pastes)).toBe(0);
});

test("the clock goes on from where it was, after another view or a reload", async ({ page }) => {
  const seconds = async () => Number(await field(page, "time_s").getAttribute("data-value"));
  await begin(page);
  await clickCell(page, 1, 1);
  await expect.poll(seconds).toBeGreaterThan(2);
  await tab(page, "Position");
  await tab(page, "Play");
  await page.waitForTimeout(300);
  expect(await seconds()).toBeGreaterThan(2);
  await page.reload();
  await expect(heading(page, "Playing")).toBeVisible();
  await clickCell(page, 0, 0);
  expect((await savedGame(page, "time_s")).time_s).toBeGreaterThan(2.3);
});

test("a game has its true mode, is listed once, and only a fair win is a record", async ({
  page,
}) => {
  const watch = async (count) => {
    await press(page, "Watch the replay");
    await expect(page.getByText(/^Click \d+ of/)).toBeVisible();
    await expect(page.locator(".files tbody tr")).toHaveCount(count > 1 ? count : 0);
    await tab(page, "Play");
  };
  await beginFullGame(page);
  await clickCell(page, 0, 0);
  expect(await savedGame(page, "won,mode")).toEqual({ won: true, mode: 0 });
  await watch(1);
  await watch(1);
  await press(page, "Restart");
  await expect(heading(page, "Ready")).toBeVisible();
  await clickCell(page, 1, 1, { button: "right" });
  await clickCell(page, 0, 0);
  expect(await savedGame(page, "won,mode")).toEqual({ won: true, mode: 1 });
  await watch(2);
  await watch(2);
  await tab(page, "Review");
  await expect(
    page.locator(".summary tr", { hasText: "known board" }).locator("td").nth(3),
  ).toHaveText("–");

  await begin(page);
  await clickCell(page, 1, 1);
  await expect(heading(page, "Playing")).toBeVisible();
  await press(page, "Hint");
  await expect(page.getByText("an aided game")).toBeVisible();
  await clickCell(page, 0, 0);
  expect(await savedGame(page, "mode")).toEqual({ mode: 2 });

  await drop(page, [fileAt(LOST_REPLAY)]);
  await press(page, "Play on from here");
  await expect(heading(page, "Playing")).toBeVisible();
  await expect(canvasOf(page)).toBeFocused();
  await clickCell(page, 0, 0);
  expect(await savedGame(page, "mode")).toEqual({ mode: 1 });
});

test("Undo takes a move back, during a game or after it", MAIN, async ({ page }) => {
  await begin(page);
  await clickCell(page, 1, 1);
  await clickCell(page, 2, 0, { button: "right" });
  await clickCell(page, 0, 0);
  await expect(heading(page, "Lost after")).toBeVisible();
  for (const [way, clicks] of [
    ["Undo", 2],
    ["Undo", 1],
    ["Redo", 2],
    ["Redo", 3],
  ]) {
    await press(page, way);
    await expect(field(page, "cl")).toHaveText(String(clicks));
  }
  expect(await savedGame(page, "won,cl,mode")).toEqual({ won: false, cl: 3, mode: 1 });
  await press(page, "Undo");
  await expect(heading(page, "Playing")).toBeVisible();
  await page.reload();
  await expect(field(page, "cl")).toHaveText("2");
  await clickCell(page, 2, 3);
  expect(await savedGame(page, "cl,mode")).toEqual({ cl: 3, mode: 2 });
  // The ending that was taken back is still there.
  await press(page, "History");
  await page.getByRole("button", { name: "Game 3x4/2" }).first().click();
  await expect(await spoken(page, 0, 0)).toContainText("exploded");
});

test("a search that ends leaves alone a game that was begun meanwhile", async ({ page }) => {
  await begin(page);
  await order(page, { Size: "expert", "3BV to": 60, Seed: 1 });
  await clickCell(page, 1, 1);
  await expect(page.getByText("The new board is ready.")).toBeVisible();
  await expect(page.getByText("2 mines left")).toBeVisible();
  await expect(heading(page, "Playing")).toBeVisible();
  await press(page, "Show it");
  await expect(page.getByText("99 mines left")).toBeVisible();
});

test("Space on the start begins a game that the keyboard goes on with", async ({ page }) => {
  await order(page, { Size: "beginner", Seed: 1 });
  await expect(field(page, "seed")).toHaveText("1");
  await spoken(page, 4, 4);
  await page.keyboard.press("Space");
  await expect(heading(page, "Playing")).toBeVisible();
  await expect(canvasOf(page)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("[aria-live]").first()).toContainText("Row 4, column 5");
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
    // A finger is never quite still.
    for (let i = 0; i < 12; ++i) {
      const moved = [{ ...touchPoints[0], x: touchPoints[0].x + (i % 2) }];
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: moved });
    }
    await expect(page.getByText("0 mines left")).toBeVisible();
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tap(1, 1);
    await expect(heading(page, "Won in")).toBeVisible();
    await expect(field(page, "cl")).toHaveText("4");
  });

  test("a tap just beside the start plays, and one further off can be taken back", async ({
    page,
  }) => {
    await order(page, { Seed: 7 });
    await expect(field(page, "seed")).toHaveText("7");
    await canvasOf(page).tap({ position: await placeOf(page, 1, 1) });
    await press(page, "Take it back");
    await expect(field(page, "seed")).toBeVisible();
    await canvasOf(page).tap({ position: await placeOf(page, 9, 16) });
    await expect(heading(page, "Playing")).toBeVisible();
    await expect(page.getByText("99 mines left")).toBeVisible();
    expect(query(page, "seed")).toBe("7");
  });
});
