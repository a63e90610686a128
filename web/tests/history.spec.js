import {
  clickCell,
  drop,
  expect,
  field,
  fileAt,
  heading,
  LOST_REPLAY,
  MAIN,
  native,
  order,
  paste,
  press,
  query,
  tab,
  test,
} from "./helpers.js";

const mines = (page) => field(page, "mines");

test("undo and redo cover edits, pastes and Create", async ({ page }) => {
  await paste(page, "*..\n..*\n");
  await expect(mines(page)).toHaveText("2");
  await clickCell(page, 0, 1);
  await expect(mines(page)).toHaveText("3");
  await order(page, { Size: "beginner" }, "Create an empty one");
  await expect(mines(page)).toHaveText("0");
  for (const count of ["3", "2", "99"]) {
    await page.keyboard.press("Control+z");
    await expect(mines(page)).toHaveText(count);
  }
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  for (const count of ["2", "3", "0"]) {
    await press(page, "Redo");
    await expect(mines(page)).toHaveText(count);
  }
});

test(
  "Back and Forward move between boards and views, after a reload too",
  MAIN,
  async ({ page }) => {
    await paste(page, "*..\n..*\n");
    await expect(mines(page)).toHaveText("2");
    await tab(page, "Play");
    await expect.poll(() => query(page, "view")).toBe("play");
    await page.reload();
    await expect(heading(page, "Ready")).toBeVisible();
    await page.goBack();
    await expect(mines(page)).toHaveText("2");
    await page.goBack();
    await expect(mines(page)).toHaveText("99");
    await page.goForward();
    await expect(mines(page)).toHaveText("2");
  },
);

test("a reload keeps a board that no link holds, and a replay", MAIN, async ({ page }) => {
  await paste(page, native("generate --rows 101 --cols 30 --mines 500 --seed 1"));
  await expect(mines(page)).toHaveText("500");
  await press(page, "Copy link");
  await expect(page.getByRole("alert")).toContainText("up to 100x100");
  await page.reload();
  await expect(field(page, "rows")).toHaveText("101");
  await drop(page, [fileAt(LOST_REPLAY)]);
  await expect(heading(page, "Lost after")).toBeVisible();
  await page.reload();
  await expect(heading(page, "Lost after")).toBeVisible();
});

test("a shared address holds the view, and a generated board of any size", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await order(page, { Size: "", Rows: 120, Columns: 10, Mines: 150, "3BV from": 290 });
  await expect(field(page, "rows")).toHaveText("120");
  const bbbv = await field(page, "bbbv").textContent();
  await press(page, "Fewest clicks");
  await press(page, "Copy link");
  await expect(page.getByText("Copied")).toBeVisible();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(other.getByRole("button", { name: "Fewest clicks", pressed: true })).toBeVisible();
  await expect(field(other, "bbbv")).toHaveText(bbbv);
});

test("another calculator's address opens, in this page or a new one", async ({ page }) => {
  await page.goto("/#/game/board-editor?b=75&m=08080q0");
  await expect(field(page, "bbbv")).toHaveText("8");
  await page.evaluate(() => (location.hash = "#/game/board-editor?b=22&m=g"));
  await expect(field(page, "bbbv")).toHaveText("3");
});
