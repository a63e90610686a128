import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

const serviceWorker = {
  name: "service-worker",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      const files = JSON.stringify(Object.keys(bundle).filter((name) => name !== "index.html"));
      const hash = createHash("sha256").update(files).update(bundle["index.html"].source);
      const head = `const RELEASE = "${hash.digest("hex").slice(0, 16)}";\nconst FILES = ${files};\n`;
      const source = head + readFileSync("service-worker.js");
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  },
};

const licences = {
  name: "licences",
  closeBundle() {
    const texts = [
      "../LICENSE",
      "node_modules/@zip.js/zip.js/LICENSE",
      "node_modules/idb-keyval/LICENCE",
    ].map((path) => readFileSync(path, "utf8"));
    writeFileSync("../build/web/licences.txt", texts.join("\n\n"));
  },
};

export default {
  base: "./", // So that the site works from any folder of a host.
  build: { outDir: "../build/web", emptyOutDir: true, target: "es2022", assetsInlineLimit: 0 },
  worker: { format: "es" },
  plugins: [serviceWorker, licences],
};
