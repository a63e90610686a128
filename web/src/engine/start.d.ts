/** Emscripten's glue for the module that the page starts with, which the build puts beside this. */
export { default } from "../../api/core.js";
