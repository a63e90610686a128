import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import {
  camera,
  canvasOf,
  downloaded,
  drop,
  expect,
  expectFigures,
  field,
  groundOf,
  native,
  paste,
  press,
  records,
  ROOT,
  tab,
  test,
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

test("clicks and keys place mines, and the address follows", async ({ page }) => {
  await paste(page, "....\n....\n....\n");
  await expect(field(page, "bbbv")).toHaveText("1");
  const { x, y, side } = await camera(page);
  await canvasOf(page).click({ position: { x: x + 1.5 * side, y: y + 0.5 * side } });
  await expectFigures(page, statsOf(".*..\n....\n....\n"), 10);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  const board = ".*..\n....\n...*\n";
  await expectFigures(page, statsOf(board), 10);
  const { search } = new URL(page.url());
  expect(String(native("convert --to link", board))).toContain(`${search}\n`);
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
  await expect(page.getByRole("alert")).toContainText("the link is cut short");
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
    await page.getByLabel("Format", { exact: false }).last().selectOption(format);
    expect(await downloaded(page, "Download")).toEqual(native(`convert --to ${format}`, board));
  }
  expect(String(await downloaded(page, "SVG"))).toContain(`3BV ${statsOf(board).bbbv} =`);
  expect(String((await downloaded(page, "PNG")).subarray(1, 4))).toBe("PNG");
});

test("a 1000x1000 board pans, zooms and takes an edit", async ({ page }) => {
  const board = native("generate --rows 1000 --cols 1000 --mines 200000 --seed 1");
  await drop(page, [{ name: "large.txt", bytes: board }]);
  await expectFigures(page, records(native("stats --format jsonl", board))[0], 10);
  expect(new URL(page.url()).search).toBe("");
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
  expect((await downloaded(page, "PNG")).readUInt32BE(16)).toBe(4000);
});

test("the fewest clicks are stepped through", async ({ page }) => {
  const [record] = records(
    native(["clicks", join(ROOT, "examples/boards/expert.txt"), "--format", "jsonl"]),
  );
  await tab(page, "Fewest clicks");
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

test("a long search leaves the page alive, and can be cancelled", async ({ page }) => {
  await paste(page, native("generate --rows 100 --cols 100 --mines 2100 --seed 1 --to link"));
  await expect(field(page, "rows")).toHaveText("100");
  await tab(page, "Fewest clicks");
  await expect(field(page, "zini_8way")).toHaveText(/\d/);
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(field(page, "clicks")).toHaveText("–");
});

test("a seed gives the command line's board", async ({ page }) => {
  const expectBoard = (flags) => {
    const link = String(native(`generate ${flags} --to link`)).trim();
    return expect.poll(() => new URL(page.url()).search).toBe(link.slice(link.indexOf("?")));
  };
  await tab(page, "Generate");
  await press(page, "Generate");
  await expect(field(page, "seed")).toHaveText(/^\d+$/);
  await expectBoard(`--level expert --seed ${await field(page, "seed").textContent()}`);

  const seed = "18446744073709551615";
  await page.getByLabel("Seed").fill(seed);
  await page.getByLabel("3BV from").fill("130");
  await page.getByLabel("3BV to").fill("140");
  await page.getByLabel("No guessing").check();
  await page.getByLabel("Seed").press("Enter");
  await expectBoard(`--level expert --seed ${seed} --3bv 130..140 --no-guess`);
  await expect(page.getByText("row 8, column 15")).toBeVisible();

  await page.getByLabel("Size").selectOption("custom");
  await page.getByLabel("Mines", { exact: true }).fill("220");
  await page.getByLabel("3BV to").fill("");
  await page.getByLabel("Move mines").check();
  await press(page, "Generate");
  await expectBoard(
    `--rows 20 --cols 30 --mines 220 --seed ${seed} --3bv 130.. --no-guess --method repair`,
  );
});

test("a rare request shows its rate until it is cancelled", async ({ page }) => {
  await tab(page, "Generate");
  await page.getByLabel("3BV to").fill("20");
  await press(page, "Generate");
  await expect(page.getByText(/[\d,]+ boards a second/)).toBeVisible();
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(field(page, "bbbv")).toHaveText("175");
  await page.getByLabel("3BV from").fill("30");
  await press(page, "Generate");
  await expect(page.getByRole("alert")).toContainText("the range is empty");
});

test("Chinese and the dark theme are kept, and every view fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const language of ["en", "zh-Hans"]) {
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    for (const view of await page.getByRole("navigation").getByRole("button").all()) {
      await view.click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    if (language === "en") await press(page, "中文");
  }
  await press(page, "切换浅色与深色");
  await page.reload();
  await expect(page.getByText("只用左键扫完所需的最少点击数")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the whole site is under 600 kB compressed", () => {
  const folder = join(ROOT, "build/web");
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
  expect(files.some((name) => name.endsWith(".wasm"))).toBe(true);
  const sizes = files.map((name) => gzipSync(readFileSync(join(folder, name))).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(600_000);
});
