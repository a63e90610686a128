import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { test as bare } from "@playwright/test";

import { expect, field, heading, paste, press, ROOT, tab, test } from "./helpers.js";

const SITE = join(ROOT, "build/web");

test("Chinese and the dark theme are kept, and every view fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const language of ["en", "zh-Hans"]) {
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    for (const view of (await page.getByRole("navigation").getByRole("button").all()).reverse()) {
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

test("an error follows the language, and goes when something works", async ({ page }) => {
  await paste(page, "*..\n*.\n");
  await expect(page.getByRole("alert")).toHaveText(/^Line 2, column 3: the row has 2 cells/);
  await press(page, "中文");
  await expect(page.getByRole("alert")).toHaveText(/^第 2 行第 3 列：这一行有2格/);
  await tab(page, "游戏");
  await expect(page.getByRole("alert")).toBeHidden();
});

bare("the first load is under 600 kB compressed", async ({ page }) => {
  const paths = new Set();
  page.on("request", (request) => paths.add(new URL(request.url()).pathname));
  await page.goto("/");
  await expect(field(page, "rarity")).toHaveText(/\d/);
  await expect(page.locator("[data-field=answer]")).toContainText("*");
  const names = [...paths].map((path) => (path === "/" ? "index.html" : path));
  expect(names.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  const sizes = names.map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(600_000);
});

for (const part of ["start-*.wasm", "worker-*.js"]) {
  bare(`after ${part} fails to download, another try works`, async ({ page, context }) => {
    await context.route(`**/${part}`, (route) => route.abort());
    await page.goto("/?b=75&m=08080q0");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await context.unrouteAll();
    await press(page, "Try again");
    await expect(field(page, "bbbv")).toHaveText("8");
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

test("slow work shows that it is working", async ({ page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/core-*.wasm", (route) => held.then(() => route.continue()));
  await tab(page, "Play");
  await expect(page.getByRole("progressbar")).toBeVisible();
  release();
  await expect(heading(page, "Ready")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("Copy works where a browser has no clipboard for the site, as on plain HTTP", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    delete Navigator.prototype.clipboard;
  });
  await page.reload();
  await expect(page.locator("[data-field=answer]")).toContainText("*");
  await press(page, "Copy link");
  await expect(page.getByText("Copied")).toBeVisible();
  await page.locator("[name=text]").press("Control+v");
  await expect(page.locator("[name=text]")).toHaveValue(page.url());
});

bare.describe("with the service worker", () => {
  bare.use({ serviceWorkers: "allow" });

  const types = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" };

  /** Serves the site from a folder, as most hosts do. `host` may change what it answers. */
  const isRenamed = (script) =>
    existsSync(join(SITE, "assets", script)) &&
    (script.startsWith("index-") ||
      readFileSync(join(SITE, "assets", script), "utf8").includes('"./index-'));

  async function serve(host) {
    const server = createServer((request, response) => {
      if (host.fail) return host.fail(response);
      const name =
        new URL(request.url, "http://localhost").pathname.slice("/site/".length) || "index.html";
      let content = readFileSync(join(SITE, name.replace("next-", "")));
      // A release has other names for its main script, and so for those that import that.
      if (/\.(html|js)$/.test(name))
        content = String(content)
          .replace(/RELEASE = "/, `$&${host.release}`)
          .replace(/[\w-]+\.js\b/g, (script) => (isRenamed(script) ? host.release : "") + script);
      response.writeHead(200, { "content-type": types[extname(name)] ?? "" }).end(content);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    return server;
  }

  bare("the stored page stands in for a host that hangs or is down", async ({ page }) => {
    const host = { release: "" };
    const server = await serve(host);
    try {
      await page.goto(`http://127.0.0.1:${server.address().port}/site/`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      for (host.fail of [(response) => response.writeHead(503).end("Down"), () => undefined]) {
        await page.reload();
        await expect(field(page, "bbbv")).toHaveText("175");
      }
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });

  bare("a new release is picked up, and all of it works offline", async ({ page }) => {
    const host = { release: "" };
    const server = await serve(host);
    try {
      await page.goto(`http://127.0.0.1:${server.address().port}/site/`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      host.release = "next-";
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await expect(page.getByText("There is a new release.")).toBeVisible();
    } finally {
      server.close();
      server.closeAllConnections();
    }
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    await expect(field(page, "bbbv")).toHaveText("175");
    await expect(page.locator("script")).toHaveAttribute("src", /next-/);
    for (const [view, answer] of [
      ["Position", "safe cells"],
      ["Review", "Lost after"],
    ]) {
      await tab(page, view);
      await press(page, "Try an example");
      await expect(heading(page, answer)).toBeVisible();
    }
  });
});
