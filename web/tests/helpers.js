import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";

export { expect };
/** Such a test runs in Firefox too. */
export const MAIN = { tag: "@main" };
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const LOST_REPLAY = join(ROOT, "examples/lost.rawvf");
export const EXAMPLE_REPLAY = join(ROOT, "examples/replays/simulated.rawvf");

/** What the native program prints. */
export function native(command, input = "") {
  const words = Array.isArray(command) ? command : command.split(" ");
  const options = { input, stdio: "pipe", maxBuffer: 1 << 26 };
  return execFileSync(join(ROOT, "build/sweepkit"), words.map(String), options);
}

export const records = (text) => String(text).trim().split("\n").map(JSON.parse);

/** Other people's replays are not part of sweepkit, and are used only where they are at hand. */
export function replayPaths() {
  const folder = join(process.env.SWEEPKIT_TEST_DATA ?? join(ROOT, "../shared/data"), "replays");
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => !/\.(md|tsv)$/.test(name))
    : [];
  return [EXAMPLE_REPLAY, ...names.map((name) => join(folder, name))];
}

export const fileAt = (path) => ({ name: basename(path), bytes: readFileSync(path) });

/** Every test also holds that the page asks nothing of any other host, and has no script error. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      if (!request.url().includes(baseURL) || request.method() !== "GET")
        faults.push(request.url());
    });
    await page.goto("/");
    await expect(field(page, "bbbv")).toHaveText("175");
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const field = (page, name) => page.locator(`dd[data-field="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const tab = (page, name) =>
  page.getByRole("navigation").getByRole("button", { name }).click();

/** Each figure in view that the record has must be equal to it. */
export async function expectFigures(page, record, least) {
  const shown = () =>
    page
      .locator("dd[data-field]")
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.field, JSON.parse(dataset.value)]));
  const known = async () => (await shown()).map(([name]) => name).filter((name) => name in record);
  await expect.poll(async () => (await known()).length).toBeGreaterThanOrEqual(least);
  const names = await known();
  await expect
    .poll(async () => Object.fromEntries(await shown()))
    .toMatchObject(Object.fromEntries(names.map((name) => [name, near(record[name])])));
}

/** Each platform's pow() may round its last bit otherwise. */
export const near = (value) =>
  typeof value === "number" && !Number.isInteger(value) ? expect.closeTo(value, 9) : value;

export async function drop(page, files) {
  const coded = files.map(({ name, bytes }) => [name, Buffer.from(bytes).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const data = new DataTransfer();
    for (const [name, text] of all) {
      data.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
    }
    return data;
  }, coded);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export async function paste(page, text) {
  await page.locator("[name=text]").fill(String(text));
  await press(page, "Read");
}

export async function downloaded(page, buttonName) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, buttonName)]);
  return readFileSync(await download.path());
}

export const canvasOf = (page) => page.getByRole("application").first();

/** The board's corner and a cell's side, once the next frame is painted. */
export async function camera(page) {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const [x, y, side] = (await canvasOf(page).getAttribute("data-camera")).split(" ").map(Number);
  return { x, y, side };
}

export async function placeOf(page, row, col) {
  const { x, y, side } = await camera(page);
  return { x: x + (col + 0.5) * side, y: y + (row + 0.5) * side };
}

export async function clickCell(page, row, col, options = {}) {
  await canvasOf(page).click({ position: await placeOf(page, row, col), ...options });
}

/** What a screen reader hears of a cell. */
export async function spoken(page, row, col) {
  await canvasOf(page).focus();
  const keys = { ArrowDown: row, ArrowRight: col };
  for (let i = 0; i < 3; ++i)
    for (const key of ["Shift+ArrowUp", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  for (const [key, count] of Object.entries(keys))
    for (let i = 0; i < count; ++i) await page.keyboard.press(key);
  return page.locator("[aria-live]").first();
}

/** Fills in the dialog, by its labels, and presses its button. */
export async function order(page, fields, button = "Generate") {
  await press(page, "New board…");
  for (const [label, value] of Object.entries(fields)) {
    const control = page
      .locator("dialog label")
      .filter({ has: page.getByText(label, { exact: true }) });
    const menu = control.locator("select");
    await ((await menu.count()) > 0
      ? menu.selectOption(value)
      : control.locator("input").fill(String(value)));
  }
  await press(page, button);
}

/** Gives the page's address for a board. */
export const addressOf = (board) => `/${/\?.*/.exec(native("convert --to link", board))[0]}`;

/** Returns a function that gives numbers below its argument, the same ones for the same seed. */
export function randomFrom(seed) {
  let state = seed;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

export const heading = (page, name) => page.locator("main h2", { hasText: name });
export const legendOf = (page) => page.locator(".grid .legend").first();
export const query = (page, name) => new URL(page.url()).searchParams.get(name);

/** The colour just inside a cell's lower left corner. */
export async function groundOf(page, row, col) {
  const { x, y, side } = await camera(page);
  return canvasOf(page).evaluate(
    (canvas, point) =>
      [...canvas.getContext("2d").getImageData(...point, 1, 1).data].slice(0, 3).join(),
    [x + (col + 0.15) * side, y + (row + 0.85) * side],
  );
}
