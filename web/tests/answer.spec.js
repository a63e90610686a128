import {
  downloaded,
  expect,
  heading,
  legendOf,
  MAIN,
  native,
  paste,
  press,
  test,
} from "./helpers.js";

const UVA = "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n";
const KICKSTART = "2\n3\n..*\n..*\n**.\n3\n*..\n...\n..*\n";

const answer = (page) => page.locator("[data-field=answer]");
const verdict = (page) => page.locator(".verdict");

async function check(page, output) {
  await page.getByLabel("Your output").fill(output);
  await press(page, "Check");
}

test("judge input shows that judge's answer at once, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const underscore = String(native("generate --level beginner --count 3 --seed 1 --to underscore"));
  for (const input of [UVA, underscore, "2 3\n1 0 0\n0 0 1\n", "2 2\n#.\n..\n"]) {
    await paste(page, input);
    const expected = String(native("hints", input));
    await expect.poll(() => answer(page).textContent()).toBe(expected);
    await expect(answer(page)).toBeInViewport({ ratio: 0.99 });
    await expect(heading(page, "3BV")).toBeInViewport();
    expect(String(await downloaded(page, "Download text"))).toBe(expected);
  }
  await paste(page, KICKSTART);
  await expect
    .poll(() => answer(page).textContent())
    .toBe(String(native("3bv --to kickstart", KICKSTART)));
});

test("a student's output is checked", MAIN, async ({ page }) => {
  await paste(page, UVA);
  await expect(answer(page)).toContainText("Field #2");
  await page.getByText("Check my program’s output").click();
  const right = String(native("hints", UVA));
  await check(page, right);
  await expect(verdict(page)).toHaveText("Accepted");
  await check(page, `${right}\n`);
  await expect(verdict(page)).toContainText("an empty line after the last field");
  await check(page, right.replace("33200", "23200"));
  await expect(verdict(page)).toContainText("Board 2");
  await expect(verdict(page)).toContainText("row 1, column 0 is '2', expected '3'");
  await expect(page.getByText("the first wrong cell")).toBeVisible();
  await press(page, "中文");
  await expect(verdict(page)).toContainText("第1行第0列是“2”，应为“3”");
  await press(page, "English");

  await paste(page, KICKSTART);
  await expect(answer(page)).toContainText("Case #2");
  await expect(legendOf(page)).toContainText("opening");
  await check(page, "Case #1: 1\nCase #2: 2\n");
  await expect(verdict(page)).toContainText("A known mistake");
  await expect(verdict(page)).toContainText("the 3BV is 1, expected 2");
});
