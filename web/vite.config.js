export default {
  base: "./", // So that the site works from any folder of a host.
  build: { outDir: "../build/web", emptyOutDir: true, target: "es2022", assetsInlineLimit: 0 },
  worker: { format: "es" },
};
