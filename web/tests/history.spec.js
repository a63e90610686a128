import {
  addressOf,
  EXAMPLE_REPLAY,
  randomFrom,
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

test("Back and then Undo overwrites nothing, and a pasted link is a step", async ({
  page,
  baseURL,
}) => {
  await paste(page, "*..\n");
  await expect(mines(page)).toHaveText("1");
  await paste(page, baseURL + addressOf("**..\n"));
  await expect(mines(page)).toHaveText("2");
  await clickCell(page, 0, 3);
  await expect(mines(page)).toHaveText("3");
  await page.goBack();
  await expect(mines(page)).toHaveText("1");
  for (const [way, count] of [
    ["Undo", 99],
    ["Redo", 1],
    ["Redo", 2],
    ["Redo", 3],
    ["Undo", 2],
    ["Undo", 1],
  ]) {
    await press(page, way);
    await expect(mines(page)).toHaveText(String(count));
  }
});

/** What the page should do, with each board known by its number of columns and of mines. */
class Model {
  now = { cols: 30, mines: 99 };
  made = [this.now];
  entries = [this.now];
  entry = 0;

  add(board, isEdit) {
    const step = { ...board, parent: this.now };
    this.made.push((this.now.child = step));
    if (!isEdit) this.entries.length = ++this.entry;
    this.goTo(step);
  }

  goTo(step) {
    this.now = this.entries[this.entry] = step;
  }
}

const nameOf = ({ cols, mines: count }) => `${cols} ${count}`;
const shown = (page) =>
  page.evaluate(() =>
    ["cols", "mines"]
      .map((name) => document.querySelector(`dd[data-field=${name}]`)?.textContent)
      .join(" "),
  );

for (const seed of [1, 3]) {
  test(`no random action makes a state unreachable, seed ${seed}`, async ({ page, baseURL }) => {
    test.slow();
    const random = randomFrom(7919 * seed);
    const model = new Model();
    let cols = 8;
    const open = (asText) => async () => {
      await paste(page, asText(`${".".repeat(++cols)}\n`));
      model.add({ cols, mines: 0 });
    };
    const edit = async () => {
      const { now } = model;
      if (now.mines >= 8) return;
      await clickCell(page, 0, now.mines);
      model.add({ cols: now.cols, mines: now.mines + 1 }, true);
    };
    const undo = async () => {
      await page.keyboard.press("Control+z");
      const { now } = model;
      if (now.parent) model.goTo(Object.assign(now.parent, { child: now }));
    };
    const redo = async () => {
      await page.keyboard.press("Control+y");
      if (model.now.child) model.goTo(model.now.child);
    };
    const move = (by) => async () => {
      if (!model.entries[model.entry + by]) return;
      await (by < 0 ? page.goBack() : page.goForward());
      model.now = model.entries[(model.entry += by)];
    };
    const reload = async () => {
      await page.reload();
      for (const step of model.made.slice(1)) step.parent.child = step;
    };
    const link = (board) => baseURL + addressOf(board);
    const actions = [
      open(String),
      open(link),
      edit,
      edit,
      edit,
      undo,
      undo,
      redo,
      move(-1),
      move(-1),
      move(1),
      reload,
    ];
    for (let i = 0; i < 45; ++i) {
      await actions[random(actions.length)]();
      await expect.poll(() => shown(page), `action ${i}`).toBe(nameOf(model.now));
    }

    // Each line of the list opens the last state of a board, and Undo leads back from there.
    const lasts = model.made
      .slice(1)
      .filter(
        (step) =>
          !model.made.some(({ parent, cols: same }) => parent === step && same === step.cols),
      );
    expect(lasts.length).toBeGreaterThan(4);
    const reached = new Set([model.made[0]]);
    for (const [line, last] of lasts.reverse().entries()) {
      await press(page, "History");
      await expect(page.locator(".history button")).toHaveCount(lasts.length);
      await page.locator(".history button").nth(line).click();
      for (let step = last; ; step = step.parent) {
        await expect.poll(() => shown(page)).toBe(nameOf(step));
        if (reached.has(step)) break;
        reached.add(step);
        await page.keyboard.press("Control+z");
      }
    }
    expect(reached.size).toBe(model.made.length);
  });
}

test("the history outlasts its tab, until it is cleared", async ({ page, context }) => {
  await paste(page, "*..\n..*\n");
  await expect(mines(page)).toHaveText("2");
  const other = await context.newPage();
  await other.goto("/");
  await expect(mines(other)).toHaveText("99");
  await press(other, "History");
  await press(other, "Board 2x3/2");
  await expect(mines(other)).toHaveText("2");
  await paste(other, "*..\n");
  await expect(mines(other)).toHaveText("1");
  await press(other, "History");
  await press(other, "Clear the history");
  await expect(other.getByRole("button", { name: "Undo" })).toBeDisabled();
  await other.reload();
  await expect(mines(other)).toHaveText("1");
  await press(other, "History");
  await expect(other.locator(".history button")).toHaveText(["Board 1x3/1"]);
});

test("without storage, Undo still works", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await page.goto("/?b=75&m=08080q0");
  await expect(field(page, "bbbv")).toHaveText("8");
  await paste(page, "*..\n");
  await expect(field(page, "bbbv")).toHaveText("1");
  await press(page, "Undo");
  await expect(field(page, "bbbv")).toHaveText("8");
});

test("an entry and a game as the first format stored them open", async ({ page }) => {
  await page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const opened = await settled(indexedDB.open("sweepkit"));
    const parts = opened.target.result.transaction("parts", "readwrite").objectStore("parts");
    const board = { rows: 1, cols: 4, cells: Uint8Array.of(0, 1, 0, 1) };
    const steps = ["left_press", "left_release"].map((kind) => [kind, 0.5, 0.5, 0]);
    const ids = { layout: `${Date.now()}-a`, play: `${Date.now()}-b` };
    parts.put({ board }, ids.layout);
    await settled(parts.put({ board, steps, began: new Date() }, ids.play));
    history.replaceState({ view: "play", ids }, "");
  });
  await page.reload();
  await expect(heading(page, "Playing")).toBeVisible();
  await clickCell(page, 0, 2);
  await expect(heading(page, "Won in")).toBeVisible();
});

test("a reload keeps the kind of answer, the plan's step and the sort", async ({ page }) => {
  await page.getByLabel("What to answer with").selectOption("3bv");
  await page.reload();
  await expect(page.locator("[data-field=answer]")).toHaveText("175");
  await press(page, "Fewest clicks");
  await expect(page.getByText("Click 1 of")).toBeVisible();
  await page.getByRole("slider").fill("17");
  await page.reload();
  await expect(page.getByText("Click 17 of")).toBeVisible();
  await drop(page, [EXAMPLE_REPLAY, LOST_REPLAY].map(fileAt));
  await press(page, "Name");
  const names = page.locator(".files td[data-field=source]");
  await expect(names).toHaveText(["lost.rawvf", "simulated.rawvf"]);
  await page.reload();
  await expect(names).toHaveText(["lost.rawvf", "simulated.rawvf"]);
});
