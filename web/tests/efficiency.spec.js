import {
  clickCell,
  EXAMPLE_REPLAY,
  expect,
  legendOf,
  native,
  press,
  records,
  test,
} from "./helpers.js";

test("the timeline has the IOE in reach, and leads to the dear clicks", async ({ page }) => {
  const fields = ["--format", "jsonl", "--fields"];
  const clicks = records(
    native(["stats", EXAMPLE_REPLAY, "--events", ...fields, "time_s,ioe_in_reach"]),
  );
  const [review] = records(native(["review", EXAMPLE_REPLAY, ...fields, "dear_clicks"]));
  await page.locator("input[type=file]").first().setInputFiles(EXAMPLE_REPLAY);
  const reach = page.locator(".in-reach");
  await expect(reach).toHaveText(`IOE in reach: ${clicks.at(-1).ioe_in_reach.toFixed(3)}`);
  await page.getByRole("slider").fill(String(clicks[20].time_s));
  await expect(reach).toHaveText(`IOE in reach: ${clicks[20].ioe_in_reach.toFixed(3)}`);

  const marks = page.locator(".marks .dearMark");
  await expect(marks).toHaveCount(review.dear_clicks.length);
  await expect(marks.first()).toHaveAccessibleName(
    new RegExp(`^At ${review.dear_clicks[0].time_s.toFixed(2)} s`),
  );
  await marks.first().press("Enter");
  await expect(legendOf(page)).toHaveText(/the next click.*the better move/);
});

test("a hint for the fewest clicks is the program's", async ({ page }) => {
  const made = "generate --level intermediate --seed 4 --start 8,8 --start-rule opening";
  const link = String(native(`${made} --to link`));
  const game = native(`play ${made.slice(9)} --to rawvf`);
  const [solution] = records(native("solve --at 0 --goal efficiency --format jsonl", game));
  await page.goto(`/${/\?\S*/.exec(link)[0]}&view=play`);
  await page.locator("select[name=goal]").selectOption("efficiency");
  await clickCell(page, 8, 8);
  await press(page, "Hint");
  await expect(page.getByText(solution.reason.text)).toBeVisible();
});
