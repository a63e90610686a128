// Times one case of bench/interfaces.py, and prints its seconds and its answer.
import { readFileSync } from "node:fs";

import { load } from "../dist/index.js";

const kit = await load();
kit.onNote = () => {};
const { work, command, calls, options, answer } = JSON.parse(readFileSync(0, "utf8"));

function answerIn(result) {
  if (answer === "bytes" || answer === "count") return result.length;
  const value = (Array.isArray(result) ? result[0] : result)[answer];
  return value.length ?? value;
}

function callOf(paths) {
  const files = paths.map((path) => new Uint8Array(readFileSync(path)));
  if (work === "generate") return () => kit.bbbv(kit.generate(options).boards.at(-1));
  if (work === "check") return () => answerIn(kit.check(options.problem, ...files));
  if (work === "solve") {
    const position = { ...kit.position(files[0]), mines: options.mines };
    return () => kit.solve(position).safe.length;
  }
  if (["3bv", "hints", "zini"].includes(work)) {
    const [board] = kit.read(files[0]).boards;
    if (work === "zini") return () => kit.stats(board, options)[0].zini;
    return work === "3bv" ? () => kit.bbbv(board) : () => kit.hints(board).at(-1);
  }
  if (files.length === 0) return () => answerIn(kit[command](options));
  return () => answerIn(kit[command](files.length === 1 ? files[0] : files, options));
}

/** Makes the calls over and over for so many milliseconds, and gives the seconds of one. */
function secondsOf(all, milliseconds) {
  const start = performance.now();
  let made = 0;
  for (; performance.now() - start < milliseconds; made += all.length)
    for (const call of all) call();
  return (performance.now() - start) / 1000 / made;
}

function measured() {
  const all = calls.map(callOf);
  const sum = all.reduce((before, call) => before + call(), 0);
  secondsOf(all, 600); // Node.js compiles what is hot only once it has run for a while.
  return [Array.from({ length: 5 }, () => secondsOf(all, 40)).sort((a, b) => a - b)[2], sum];
}

console.log(JSON.stringify({ JavaScript: work === "testset" ? null : measured() }));
