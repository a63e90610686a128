import { join } from "node:path";

import {
  camera,
  canvasOf,
  downloaded,
  drop,
  expect,
  expectFigures,
  field,
  groundOf,
  MAIN,
  native,
  paste,
  press,
  records,
  ROOT,
  test,
  clickCell,
  heading,
  legendOf,
  order,
  query,
  spoken,
  tab,
} from "./helpers.js";

const FIELDS = "rows,cols,mines,bbbv,openings,islands,bbbv_percentile,zini,human_zini,zini_8way";
const statsOf = (board) => records(native(`stats --format jsonl --fields ${FIELDS}`, board))[0];

test("pasted boards have the native program's figures", async ({ page }) => {
  const orders = [
    "--level expert --to link",
    "--level beginner --to uva",
    "--level intermediate --to json",
    "--rows 70 --cols 131 --mines 1500 --to matrix",
    "--rows 3 --cols 5 --mines 4 --to board",
  ];
  for (const [seed, order] of orders.entries()) {
    const board = native(`generate --seed ${seed} ${order}`);
    await paste(page, board);
    await expectFigures(page, statsOf(board), 10);
  }
});

test("clicks and keys place mines, and the address follows", MAIN, async ({ page }) => {
  await paste(page, "....\n....\n....\n");
  await expect(field(page, "bbbv")).toHaveText("1");
  const { x, y, side } = await camera(page);
  await canvasOf(page).click({ position: { x: x + 1.5 * side, y: y + 0.5 * side } });
  await expectFigures(page, statsOf(".*..\n....\n....\n"), 10);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  const board = ".*..\n....\n...*\n";
  await expectFigures(page, statsOf(board), 10);
  const search = /\?.*/.exec(native("convert --to link", board))[0];
  await expect(page).toHaveURL(`/${search}`);
  await page.goto(`/${search}`);
  await expectFigures(page, statsOf(board), 10);
});

test("the overlay tints openings, and has a legend", async ({ page }) => {
  await paste(page, "*...\n....\n");
  await expect(page.getByText("3BV 2 = 1 opening + 1 lone number")).toBeVisible();
  await expect(page.getByText("opening: one click")).toBeVisible();
  const WHITE = "255,255,255";
  expect(
    [await groundOf(page, 1, 0), await groundOf(page, 1, 3)].map((colour) => colour === WHITE),
  ).toEqual([true, false]);
  await page.getByLabel("Explain the 3BV").uncheck();
  expect(await groundOf(page, 1, 3)).toBe(WHITE);
});

test("bad input shows the library's message and leaves the board alone", async ({ page }) => {
  const address = page.url();
  await drop(page, [{ name: "<b>bad</b>.txt", bytes: "2 3\n1 0 0\n0 ! 1\n" }]);
  await expect(page.getByRole("alert")).toHaveText(
    "<b>bad</b>.txt:3:3: unexpected '!', expected 0 or 1",
  );
  await expect(field(page, "bbbv")).toHaveText("175");
  expect(page.url()).toBe(address);
  await page.goto("/?b=75&m=08");
  await expect(page.getByRole("alert")).toHaveText(
    /^This link cannot be opened: the link is cut short/,
  );
  await expect(field(page, "bbbv")).toHaveText("175");
});

test("text with two readings gets a button, and no word of flags", async ({ page }) => {
  await paste(page, "10");
  await expect(page.getByRole("alert")).toHaveText(/a board of one row$/);
  await page.getByRole("button", { name: "Read as matrix" }).click();
  await expect(field(page, "cols")).toHaveText("2");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a file as Windows saves it, and a paste anywhere", async ({ page }) => {
  await drop(page, [{ name: "b.txt", bytes: Buffer.from("\uFEFF*..\r\n..*\r\n", "utf16le") }]);
  await expect(field(page, "bbbv")).toHaveText("4");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      "text/plain",
      "https://llamasweeper.com/#/game/board-editor?b=75&m=08080q0",
    );
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(field(page, "bbbv")).toHaveText("8");
});

test("exports are the native program's", async ({ page }) => {
  const board = native("generate --level beginner --seed 1");
  await paste(page, board);
  await expect(field(page, "rows")).toHaveText("9");
  for (const format of ["mbf", "link", "json", "kickstart"]) {
    await page.locator("[name=format]").selectOption(format);
    expect(await downloaded(page, "Download")).toEqual(native(`convert --to ${format}`, board));
  }
  expect(String(await downloaded(page, "SVG"))).toContain(`3BV ${statsOf(board).bbbv} =`);
});

test("a 1000x1000 board pans, zooms and takes an edit", async ({ page }) => {
  const board = native("generate --rows 1000 --cols 1000 --mines 200000 --seed 1");
  await drop(page, [{ name: "large.txt", bytes: board }]);
  await expectFigures(page, records(native("stats --format jsonl", board))[0], 10);
  await expect(page).toHaveURL("/");
  await expect(canvasOf(page)).toHaveAccessibleName(/too small to read/);
  const fitted = await camera(page);
  await canvasOf(page).hover();
  for (let i = 0; i < 8; ++i) await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await camera(page)).side).toBeGreaterThan(30 * fitted.side);
  const zoomed = await camera(page);
  const box = await canvasOf(page).boundingBox();
  await page.mouse.move(box.x + 300, box.y + 200);
  await page.mouse.down();
  await page.mouse.move(box.x + 200, box.y + 150, { steps: 5 });
  await page.mouse.up();
  expect((await camera(page)).x).toBeCloseTo(zoomed.x - 100);
  await expect(field(page, "mines")).toHaveText("200000");
  await canvasOf(page).click();
  await expect(field(page, "mines")).toHaveText(/^(199999|200001)$/);
  // An edit keeps the zoom, and another board of the same size does not.
  expect((await camera(page)).side).toBe(zoomed.side);
  await drop(page, [{ name: "next.txt", bytes: board }]);
  await expect.poll(async () => (await camera(page)).side).toBe(fitted.side);
});

test("the fewest clicks are stepped through", async ({ page }) => {
  const [record] = records(
    native(["clicks", join(ROOT, "examples/boards/expert.txt"), "--format", "jsonl"]),
  );
  await press(page, "Fewest clicks");
  await expect(page.getByText("counted from 0")).toBeVisible();
  await expectFigures(page, record, 4);
  await expect(page.locator("[data-field=plan] li")).toHaveCount(record.clicks);
  await press(page, "One click on");
  await expect(page.getByText(`Click 2 of ${record.clicks}`)).toBeVisible();
  const last = record.plan.at(-1);
  const closed = await groundOf(page, last.row, last.col);
  await press(page, "To the end");
  await expect(page.locator("li[aria-current=true]")).toContainText(`${last.row},${last.col}`);
  await expect.poll(() => groundOf(page, last.row, last.col)).not.toBe(closed);
});

test("no click edits a cell that cannot be read", async ({ page }) => {
  await order(page, { Size: "", Rows: 1000, Columns: 1000 }, "Create an empty one");
  await expect(heading(page, "3BV 1 =")).toBeVisible();
  await expect(canvasOf(page)).toHaveAccessibleName(/too small to read/);

  while ((await camera(page)).side < 12) {
    await expect(field(page, "mines")).toHaveText("0");
    await canvasOf(page).click();
  }
  await expect(canvasOf(page)).toHaveAccessibleName(/places or removes a mine/);

  await canvasOf(page).click();
  await expect(field(page, "mines")).toHaveText("1");
});

test("a PNG is what is on screen", async ({ page }) => {
  await press(page, "Zoom in");
  await page.getByLabel("Explain the 3BV").uncheck();
  await expect(legendOf(page)).toHaveText("mine");
  const png = (await downloaded(page, "PNG")).toString("base64");
  const differing = await canvasOf(page).evaluate(async (canvas, coded) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(coded), (c) => c.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const [saved, shown] = [pen, canvas.getContext("2d")].map(
      (some) => new Uint32Array(some.getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    );
    const opaque = [...shown.keys()].filter((i) => shown[i] >>> 24 === 255);
    return [opaque.length > shown.length / 2, opaque.filter((i) => shown[i] !== saved[i]).length];
  }, png);
  expect(differing).toEqual([true, 0]);
});

test("a huge board shows that it is being worked on", async ({ page }) => {
  await order(page, { Size: "", Rows: 4096, Columns: 4096 }, "Create an empty one");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(field(page, "bbbv")).not.toHaveText("175");
  await expect(heading(page, "3BV 1 =")).toBeVisible();
});

test("the search for the fewest clicks keeps its Cancel, and says that it stopped", async ({
  page,
}) => {
  await paste(page, native("generate --rows 100 --cols 100 --mines 2100 --seed 1 --to link"));
  await expect(field(page, "rows")).toHaveText("100");
  await page.getByRole("button", { name: "Fewest clicks" }).dblclick();
  await expect(field(page, "zini_8way")).toHaveText(/\d/);
  await tab(page, "Position");
  await page.goBack();
  await press(page, "Cancel");
  await expect(page.getByText("The search was stopped.")).toBeVisible();
  await expect(field(page, "clicks")).toHaveText("–");
  await press(page, "Search again");
  await expect(page.getByText("Searching…")).toBeVisible();
});

test("a seed gives the command line's board, and its address the whole request", async ({
  page,
}) => {
  const expectBoard = (flags) => {
    const link = new URL(String(native(`generate ${flags} --to link`)).replace("#", ""));
    return expect.poll(() => query(page, "m")).toBe(link.searchParams.get("m"));
  };
  await order(page, {});
  await expect(field(page, "seed")).toHaveText(/^\d+$/);
  await expectBoard((await page.locator("code").textContent()).replace("sweepkit generate ", ""));

  const Seed = "18446744073709551615";
  await order(page, { Seed, "3BV from": 130, "3BV to": 140, Difficulty: "hard" });
  await expectBoard(`--level expert --seed ${Seed} --3bv 130..140 --no-guess --difficulty hard`);

  const dense = { Size: "", Mines: 220, "3BV to": "", Difficulty: "no-guess", Method: "repair" };
  await order(page, dense);
  const flags = `--rows 20 --cols 30 --mines 220 --seed ${Seed} --3bv 130.. --no-guess --method repair`;
  await expectBoard(flags);
  await page.goto(page.url().replace(/b=\w+&m=\w+&/, ""));
  await expectBoard(flags);
});

test("boards are made to order by rarity and by efficiency", async ({ page }) => {
  const valueOf = async (name) => Number(await field(page, name).getAttribute("data-value"));
  await order(page, { Rarity: "low 1000000", Seed: 1 });
  await expect(field(page, "seed")).toHaveText("1");
  await expect.poll(() => valueOf("rarity")).toBeGreaterThan(1e6);
  expect(await valueOf("bbbv")).toBeLessThan(100);
  await order(page, { Rarity: "", "Efficiency from, %": 170, Seed: 2 });
  await expect(field(page, "seed")).toHaveText("2");
  await expect.poll(() => valueOf("efficiency")).toBeGreaterThanOrEqual(170);
});

test("a generated board has one marked start, and a click on it plays", async ({ page }) => {
  await order(page, { Difficulty: "no-guess", Seed: 7 });
  await expect(page.getByText("row 8, column 15")).toBeVisible();
  await expect(page.getByText("count from 0")).toBeVisible();
  await expect(await spoken(page, 8, 15)).toContainText("start");
  await clickCell(page, 8, 15);
  await expect(heading(page, "Playing")).toBeVisible();
  await page.goBack();
  await expect(field(page, "seed")).toHaveText("7");
  await expect(field(page, "mines")).toHaveText("99");
});

test("a rare request runs on in other views, until it is cancelled", async ({ page }) => {
  await order(page, { "3BV to": 20 });
  await tab(page, "Position");
  const effort = page.getByText(/[\d,]+ boards a second/);
  await expect(effort).not.toHaveText(await effort.textContent());
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await tab(page, "Board");
  await expect(field(page, "bbbv")).toHaveText("175");
  await order(page, { "3BV from": 30 });
  await expect(page.getByRole("alert")).toContainText("the range is empty");
  await clickCell(page, 0, 0);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a hopeless request takes the quicker method, and says so in its command", async ({
  page,
}) => {
  await order(page, { Difficulty: "no-guess", "3BV from": 40, "3BV to": 50 });
  await expect(field(page, "bbbv")).toHaveText(/^(4\d|50)$/);
  const flags = (await page.locator("code").textContent()).replace("sweepkit ", "");
  expect(flags).toContain("--method walk");
  await expectFigures(page, statsOf(native(flags)), 10);
  await order(page, { Size: "", Mines: 240, "3BV from": "", "3BV to": "" });
  await expect(page.locator("code")).toContainText("--method repair");
});

test("every rarity on offer is met", async ({ page }) => {
  const rarity = page.locator("[name=rarity]");
  await order(page, { Size: "beginner" }, "Dismiss");
  await expect(rarity.locator("[value='low 1000000']")).toHaveAttribute("disabled");
  const offered = await rarity
    .locator("option:enabled:not([value=''])")
    .evaluateAll((options) => options.map(({ value }) => value));
  expect(offered).toEqual(["low 100", "low 10000", "high 100", "high 10000", "high 1000000"]);
  for (const [Seed, Rarity] of offered.entries()) {
    await order(page, { Rarity, Seed });
    await expect(field(page, "seed")).toHaveText(String(Seed));
    await expect
      .poll(async () => Number(await field(page, "rarity").getAttribute("data-value")))
      .toBeGreaterThanOrEqual(Number(Rarity.split(" ")[1]));
  }
  // A rarity that another size cannot have is refused, and not dropped.
  await order(page, { Size: "classic-beginner" });
  await expect(rarity).toHaveJSProperty(
    "validationMessage",
    "No board of this size and start is so rare.",
  );
  await expect(rarity).toBeVisible();
});

test("messages about a request are in the page's words", async ({ page }) => {
  await page.goto("/?level=expert&method=repair&seed=1");
  await expect(page.getByRole("alert")).toContainText("only for boards that need no guess");
  await page.goto("/?level=beginner&no-guess=1&difficulty=evil&3bv=90&seed=1");
  await expect(page.getByRole("alert")).toContainText("difficulty evil");
  await press(page, "中文");
  await expect(page.getByRole("alert")).toContainText("地狱难度");
});

test("zooming keeps the cell under the pointer", async ({ page }) => {
  await order(page, { Size: "", Rows: 1000, Columns: 1000 }, "Create an empty one");
  await expect(heading(page, "3BV 1 =")).toBeVisible();
  const fitted = await camera(page);
  const [x, y] = [fitted.x + 100 * fitted.side, fitted.y + 900 * fitted.side].map(Math.round);
  await canvasOf(page).hover({ position: { x, y } });
  for (let i = 0; i < 8; ++i) await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await camera(page)).side).toBeGreaterThan(30 * fitted.side);
  const zoomed = await camera(page);
  // The pointer is on a whole pixel, which is some cells wide at first.
  expect(Math.abs((x - zoomed.x) / zoomed.side - 100)).toBeLessThan(4);
  expect(Math.abs((y - zoomed.y) / zoomed.side - 900)).toBeLessThan(4);
});
