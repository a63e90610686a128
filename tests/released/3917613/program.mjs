// A user's program. It runs in its own folder, and program.mjs.out is what the release printed.
// Its argument is the package's entry.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { load, Sweepkit, SweepkitError } = await import(pathToFileURL(process.argv[2]));
const kit = await load();

const plain = (_key, value) => {
  if (ArrayBuffer.isView(value)) return value.join(" ");
  return typeof value === "number" ? Number(value.toFixed(6)) : value;
};
const say = (...values) => console.log(JSON.stringify(values, plain));
const text = (bytes) => new TextDecoder().decode(bytes);
const link = (board) => text(kit.write(board, "link"));

const board = { rows: 2, cols: 4, cells: Uint8Array.of(1, 0, 0, 0, 0, 0, 0, 0) };
say(kit instanceof Sweepkit, kit.bbbv(board), kit.hints(board), kit.explain(board));
say(text(kit.write(board, "uva", { hints: true })), text(kit.write(board, "svg")).slice(0, 4));
const { boards, count, replays } = kit.read("*.\n\n.*\n", 1);
say(boards[0].cells, count, replays, kit.read({ content: "0", from: "matrix" }).count);
const records = kit.stats({ content: "*..\n", name: "=name" }, ["source", "bbbv", "won", "plan"]);
say(records[0].source, records[0].won, kit.csv(records, ["source", "bbbv", "plan"]));
say(
  kit.stats(board)[0].zini,
  kit.formats().some(({ name, summary }) => name === "mbf" && summary),
);

for (const request of [
  { level: "expert", seed: 2n ** 64n - 1n, first: 3 },
  { rows: 5, cols: 6, mines: 7, seed: 0, start: { row: 1, col: 2 }, startRule: "opening" },
  { level: "beginner", seed: "1", bbbv: { least: 20, most: 22 }, efficiency: { least: 120.5 } },
  { level: "beginner", seed: 1, bbbv: {}, method: "reject", noGuess: false, timeLimit: Infinity },
  { level: "intermediate", seed: 2, noGuess: true, start: undefined },
  { rows: 16, cols: 30, mines: 170, seed: 3, noGuess: true, method: "repair" },
]) {
  const made = kit.generate({ ...request, count: 2 }, ({ found, tried }) => found <= tried);
  say(made.seed, made.start?.row, made.start?.col, made.boards.map(link));
}
say(typeof kit.generate({ level: "beginner" }).seed);

const [beginner] = kit.generate({ level: "beginner", seed: 1 }).boards;
const plan = kit.clicks(beginner, 600);
const { cells, status, solved_bbbv } = kit.play(beginner, plan.plan);
say(plan.clicks, plan.proved, kit.clicks(beginner).clicks, link(kit.read(plan.link).boards[0]));
say(status, solved_bbbv, cells.length, kit.play(board, [{ action: "flag", row: 0, col: 0 }]).cells);
const solution = kit.solve("F1?1????", { mines: 2, trustFlags: true, timeLimit: 600 });
say(solution.probabilities, solution.safe, solution.sure_mines);

for (const name of ["game.rawvf", "scaled.rawvf", "game.evf", "games.evfs"]) {
  const replay = new Uint8Array(readFileSync(`stored/${name}`));
  const index = name === "games.evfs" ? 1 : 0;
  const { pace, path } = kit.story(replay, index);
  const { cells: seen, figures } = kit.moment(replay, 2, index);
  say(kit.stats(replay, ["format", "player", "time_s", "path"]).map(Object.values));
  say(pace.at(-1), path[5], seen, figures.solved_bbbv, figures.zini, figures.time_s);
  say(kit.solve(replay, { at: 2, index }).safe);
  say(kit.stats(kit.write(replay, "rawvf", { index }), ["path"])[0].path);
}

try {
  kit.read({ content: "2 3\n1 0 0\n0 ! 1\n", name: "bad.txt" });
} catch (error) {
  say(error instanceof SweepkitError, error.name, error.source, error.line, error.column);
}
