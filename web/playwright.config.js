import { execSync } from "node:child_process";

const PORT = 4179;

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
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
    },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort`,
    url: `http://127.0.0.1:${PORT}`,
  },
};
