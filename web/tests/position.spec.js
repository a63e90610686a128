import { readFileSync } from "node:fs";
import { join } from "node:path";

import {
  canvasOf,
  clickCell,
  drop,
  expect,
  field,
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
    await expect(await spoken(page, 4, 12)).toHaveText(
      "Row 4, column 12: 8, hints at fault, edited",
    );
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
  // The page also marks the cells that are likely but not sure, of which the program does not warn.
  await expect.poll(() => query(page, "doubts")).toContain(doubtful[0].join());
  const marked = query(page, "doubts").match(/\d+,\d+/g);
  expect(marked).toEqual(expect.arrayContaining(doubtful.map(String)));
  await press(page, "Put in: covered");
  for (const cell of marked) await clickCell(page, ...cell.split(",").map(Number));
  await expect(legendOf(page)).not.toContainText("doubtful");
});

/** A PNG of a part of the example, so many times side by side. */
const redrawn = (page, copies, height) =>
  page.evaluate(
    async ([coded, times, kept]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(coded), (c) => c.charCodeAt(0))]),
      );
      const pen = new OffscreenCanvas(times * image.width, kept ?? image.height).getContext("2d");
      for (let copy = 0; copy < times; ++copy) pen.drawImage(image, copy * image.width, 0);
      return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
    },
    [readFileSync(SHOT, "base64"), copies, height],
  );

test("a cut picture keeps its doubts, in its address too", async ({ page, context }) => {
  const { box, rows } = JSON.parse(native(["solve", SHOT, "--format", "json"])).screenshot;
  const bytes = await redrawn(page, 1, Math.round(box[1] + (5 * box[3]) / rows));
  const { safe } = JSON.parse(native("solve --format json", Buffer.from(bytes)));
  await drop(page, [{ name: "cut.png", bytes }]);
  await expect.poll(() => query(page, "doubts")).toBe("bottom");
  const other = await context.newPage();
  await other.goto(page.url());
  for (const some of [page, other]) {
    await expect(some.getByText("the board may go on at the bottom")).toBeVisible();
    await expect(heading(some, `${safe.length} safe cell`)).toBeVisible();
  }
  await press(other, "This is the whole board");
  await expect.poll(() => query(other, "doubts")).toBe(null);
});

test("a picture of two boards asks which", async ({ page }) => {
  const { safe } = JSON.parse(native(["solve", SHOT, "--format", "json"]));
  await drop(page, [{ name: "two.png", bytes: await redrawn(page, 2) }]);
  await expect(page.getByRole("alert")).toContainText("The picture shows 2 boards");
  await press(page, "Number 2 from the left");
  await expect(heading(page, `${safe.length} safe cells`)).toBeVisible();
});

test("an assumed count decides nothing until it is confirmed", async ({ page }) => {
  await page.goto("?position=H1H1HHHH&mines=2&doubts=count&view=position");
  await expect(legendOf(page)).toContainText("if the assumed count is right");
  await page.goto("?position=H1H1HHH&mines=1&doubts=count&view=position");
  await expect(page.getByText("The count of 1 is assumed")).toBeVisible();
  await expect(page.getByText("Odds need the number of mines")).toBeVisible();
  await press(page, "The count is right");
  await expect(heading(page, "4 safe cells")).toBeVisible();
});

test("a position that the first format stored opens with its doubtful cells", async ({ page }) => {
  await page.goto("?position=H0HH&view=position");
  await expect(heading(page, "2 safe cells")).toBeVisible();
  await page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const opened = await settled(indexedDB.open("sweepkit"));
    const parts = opened.target.result.transaction("parts", "readwrite").objectStore("parts");
    const position = { rows: 1, cols: 4, mines: null, cells: "?0??" };
    await settled(parts.put({ position, doubtful: [0] }, history.state.ids.seen));
  });
  await page.reload();
  await expect(heading(page, "1 safe cell")).toBeVisible();
  await expect(legendOf(page)).toContainText("doubtful");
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

test("a click gives a cell's reason, and edits only once a symbol is picked", async ({ page }) => {
  const { safe, steps } = JSON.parse(native(["solve", SHOT, "--explain", "--format", "json"]));
  await drop(page, [fileAt(SHOT)]);
  await expect(heading(page, `${safe.length} safe cells`)).toBeVisible();
  await expect.poll(() => query(page, "position")).not.toBe(null);
  const address = page.url();
  const step = steps.findLast((some) => some.safe.length > 0);
  await clickCell(page, ...step.safe[0]);
  await expect(page.locator(".stepper")).toContainText(step.text);
  await clickCell(page, 8, 0, { button: "right" });
  await expect(page.locator(".stepper")).toContainText(/Row 8, column 0: covered, a risk of \d+%/);
  expect(page.url()).toBe(address);
  await press(page, "Put in: flag");
  await clickCell(page, 8, 0);
  await expect(await spoken(page, 8, 0)).toContainText(/flag.*edited/);
  await page.keyboard.press("M");
  await expect(await spoken(page, 8, 0)).toContainText(/: mine.*edited/);
  await paste(page, ENDGAME);
  await expect(page.locator(".palette [aria-pressed=true]")).toHaveCount(0);
});

test("another size keeps a screenshot's count and corrections", async ({ page }) => {
  await drop(page, [fileAt(SHOT)]);
  await expect(heading(page, "safe cells")).toBeVisible();
  const type = async (name, value) => {
    await page.locator(`main [name=${name}]`).fill(value);
    await page.keyboard.press("Enter");
  };
  await type("mines", "25");
  await press(page, "Put in: flag");
  await clickCell(page, 3, 0);
  for (const rows of [8, 9]) {
    await type("rows", String(rows));
    await expect.poll(() => query(page, "position").split("_").length).toBe(rows);
    expect(query(page, "mines")).toBe("25");
    expect(query(page, "position").match(/(^|_)F/g)).toHaveLength(1);
  }
  expect(query(page, "position").split("_")[3][0]).toBe("F");
});

test("a puzzle's address is solved, and a board that fits it can be made", async ({ page }) => {
  await paste(page, "https://puzz.link/p?mines/5/5/g2m13l13g0j");
  await expect(page.getByText("Just one layout fits.")).toBeVisible();
  await press(page, "A random board that fits");
  await expect(field(page, "mines")).toHaveText("6");
});

test("a page of minesweeper.online is a position in play, and a board at the end", async ({
  page,
}) => {
  const pageOf = (...states) =>
    `<!DOCTYPE html><img src="https://example.invalid/a.png"><div id="AreaBlock">${states
      .map((state, x) => `<div class="cell size24 ${state}" data-x="${x}" data-y="0"></div>`)
      .join("")}</div>`;
  await paste(
    page,
    pageOf(
      "hd_closed",
      "hd_opened hd_type2",
      "hd_closed hd_flag",
      "hd_opened hd_type1",
      "hd_closed",
    ),
  );
  await expect(heading(page, /1 safe cell/)).toBeVisible();
  const lost = pageOf(
    "hdd_type11",
    "hdd_type2",
    "hdd_closed hdd_flag",
    "hdd_closed",
    "hdd_type12",
    "hdd_type10",
  );
  await drop(page, [{ name: "game.html", bytes: lost }]);
  await expect(field(page, "mines")).toHaveText("3");
  await expect.poll(() => query(page, "m")).toBe("kg");
});
