/** Emscripten's glue for the reader of screenshots, which the build puts beside this. */
export { default } from "./core.js";
