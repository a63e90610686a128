import { execSync } from "node:child_process";

const PORT = 4179;

const chromium = () => ({
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
      ],
    },
  },
});

// This channel drives an ordinary Firefox, and not Playwright's own build. Playwright 1.66 sends it a
// command that Firefox 153 lacks, so package.json has an earlier one.
const firefox = () => ({
  grep: /@main/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: process.env.FIREFOX },
  },
});

export default {
  testDir: "tests",
  outputDir: "../build/web-tests",
  reporter: "dot",
  workers: 2,
  fullyParallel: true,
  timeout: 60_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    serviceWorkers: "block", // But for the test of working offline.
  },
  projects: [process.env.FIREFOX ? firefox() : chromium()],
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort`,
    url: `http://127.0.0.1:${PORT}`,
  },
};
