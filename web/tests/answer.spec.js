import {
  clickCell,
  field,
  order,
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

test("the problem is the one that the output fits, unless the user has chosen", async ({
  page,
}) => {
  const matrix = "2 3\n1 0 0\n0 0 1\n";
  await paste(page, matrix);
  await expect(answer(page)).toContainText("9 2 1");
  await page.getByText("Check my program’s output").click();
  for (const [output, words, problem] of [
    ["4\n", "Accepted", "Luogu P4961"],
    ["5\n", "the 3BV is 5, expected 4", "Luogu P4961"],
    ["9 2 1\n1 2 9\n", "Accepted", "Lanqiao 549"],
    ["9 2 1\n1 3 9\n", "row 1, column 1 is '3'", "Lanqiao 549"],
  ]) {
    await check(page, output);
    await expect(verdict(page)).toContainText(words);
    await expect(page.getByText(`Checked as ${problem}.`)).toBeVisible();
  }
  await page.getByLabel("Your output").pressSequentially("1");
  await expect(verdict(page)).toBeEmpty();
  await page.locator("[name=problem]").selectOption("p4961");
  await paste(page, "1 2\n1 0\n");
  await expect(answer(page)).toHaveText("9 1");
  await check(page, "9 1\n");
  await expect(verdict(page)).toContainText("Wrong answer");
  await expect(page.locator("[name=problem]")).toHaveValue("p4961");
});

test("an edited, linked or generated board is checked too", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByText("Check my program’s output").click();
  const expectAccepted = async () => {
    await expect(field(page, "bbbv")).toHaveText(/\d/);
    await check(page, `${await field(page, "bbbv").textContent()}\n`);
    await expect(verdict(page)).toHaveText("Accepted");
  };
  await expectAccepted();
  await clickCell(page, 0, 0);
  await expect(field(page, "mines")).toHaveText("98");
  await expectAccepted();
  await order(page, { Size: "beginner", Seed: 1 });
  await expect(field(page, "mines")).toHaveText("10");
  await expectAccepted();
  for (const problem of ["p2670", "lanqiao549", "underscore", "uva10189", "abc075b"]) {
    await page.locator("[name=problem]").selectOption(problem);
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await press(page, "Copy the input");
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).not.toBe("");
    expect(String(native(["check", problem, "-"], await copied()))).toContain("valid-input");
    await check(page, String(native("hints", await copied())));
    await expect(verdict(page)).toHaveText("Accepted");
  }
  await paste(page, "*..\n...\n");
  await expect(field(page, "cols")).toHaveText("3");
  await page.locator("[name=problem]").selectOption("kickstart");
  await check(page, "Case #1: 2\n");
  await expect(page.getByRole("alert")).toHaveText("The problem has no board of this size.");
});

test("a damaged input is blamed on its own line", async ({ page }) => {
  await paste(page, UVA.replace(".*...", ".*.."));
  await expect(answer(page)).toContainText("Field #1");
  await press(page, "Dismiss");
  await page.getByText("Check my program’s output").click();
  await check(page, "Field #1:\n");
  await expect(verdict(page)).toContainText("line 9 of the input");
  await expect(verdict(page)).not.toContainText("<text>");
});
