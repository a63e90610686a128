/** A player's record on each level, from all the games that are open, and its plot. */
import type { BestGame, LevelSummary, PlottedWin, Summary as Summed } from "../../api/index.js";
import type { App } from "../app.js";
import { card, h, inLanguage, named, note, Phrase, row, say, words } from "../dom.js";
import { Engine } from "../engine/engine.js";
import type { Whose } from "../engine/tasks.js";
import { nameOf, spell } from "../figures.js";
import { nameOfEntry, type Table } from "../files/table.js";
import { MODES } from "../play/games.js";
import { follow } from "../settings.js";
import { entryOfReport, gameSources, isGame, type Parts } from "../state.js";
import { type Field, type Word, WORDS } from "../words.js";
import { plot } from "./plot.js";

const FIGURES = ["time_s", "bbbv_per_s", "ioe"] as const;

const winsOf = (level: LevelSummary): PlottedWin[] => level.plotted_wins ?? [];

const nameOfLevel = (level: string): string =>
  level in WORDS ? inLanguage(WORDS[level as Word]) : level;

function nameOfMode(mode: number): string {
  const name = (["known", "aided", "opening", "noGuess"] as const).find(
    (some) => MODES[some] === mode,
  );
  return name ? say(`${name}Mode`) : say("inMode", mode);
}

export class Summary {
  readonly element: HTMLElement;
  /** Hears which games are being summed up. */
  onChoice: (files: Parts["files"], whose: Whose) => void = () => undefined;
  readonly #app: App;
  readonly #engine = new Engine();
  readonly #player = named(h("select", { name: "player" }), "whoseGames");
  readonly #everyone = h("option", {}, words("everyone"));
  readonly #merged = h("option", {}, words("onePerson"));
  readonly #table = h("table");
  readonly #plots = h("div", { className: "plots" });
  readonly #note = new Phrase();
  #files: Parts["files"];
  #summed: Summed | undefined;
  #level: LevelSummary | undefined;

  constructor(
    app: App,
    private readonly list: Table,
  ) {
    this.#app = app;
    this.#player.onchange = () => app.act(() => this.#sum());
    this.element = card(
      row(h("h2", {}, words("summary")), this.#player),
      h("div", { className: "scroller" }, this.#table),
      this.#plots,
      note(this.#note.node),
    );
    this.element.classList.add("summary");
    follow(() => this.#fill());
  }

  /** Returns the element, if there are several games. */
  show(files: Parts["files"]): HTMLElement | undefined {
    if ((files?.entries.filter(isGame).length ?? 0) < 2) return undefined;
    if (files !== this.#files) {
      this.#files = files;
      this.#player.replaceChildren(this.#everyone);
      this.#merged.selected = false;
      this.#player.hidden = true;
      this.#app.attempt(() => this.#sum());
    }
    return this.element;
  }

  async #sum(): Promise<void> {
    const files = this.#files;
    const sources = gameSources(files);
    const player = this.#player.selectedIndex > 1 ? this.#player.value : undefined;
    const whose = { player, mergePlayers: this.#merged.selected };
    this.onChoice(files, whose);
    this.#engine.cancelIfSlow();
    this.#summed = undefined;
    this.#fill();
    const summed = await this.#engine.call("sumUp", sources, whose);
    if (files !== this.#files) return;
    if (this.#player.length === 1 && summed.players.length > 1) {
      this.#player.append(
        this.#merged,
        ...summed.players.map((name) => h("option", { value: name }, name || "–")),
      );
      this.#player.hidden = false;
    }
    this.#summed = summed;
    const [fullest] = [...summed.levels].sort((a, b) => winsOf(b).length - winsOf(a).length);
    this.#level = fullest;
    this.#fill();
  }

  #fill(): void {
    const { levels = [], copies = 0 } = this.#summed ?? {};
    const headings = [
      say("level"),
      say("games"),
      say("wins"),
      ...FIGURES.flatMap((name) => [
        say("bestOf", nameOf(name)),
        ...(name === "time_s" ? [say("dateOfBest")] : []),
        say("medianOf", nameOf(name)),
      ]),
    ];
    const rowOf = (level: LevelSummary): HTMLElement => {
      const { games, wins, best, median } = level;
      const pick = h("button", { onclick: () => this.#plot(level) }, this.#titleOf(level));
      const figures = FIGURES.flatMap((name) => [
        this.#linkTo(best[name], name),
        ...(name === "time_s" ? [spell("start_time", best[name]?.start_time)] : []),
        spell(name, median[name]),
      ]);
      return h(
        "tr",
        {},
        ...[pick, String(games), String(wins), ...figures].map((cell) => h("td", {}, cell)),
      );
    };
    this.#table.replaceChildren(
      h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", {}, ...levels.map(rowOf)),
    );
    if (!this.#summed) this.#note.say("summing");
    else this.#note.set(() => [say("ofWins"), copies > 0 ? say("copies", copies) : ""].join(" "));
    this.#plot(this.#level);
  }

  /** Gives a best figure as a button that opens its game. */
  #linkTo(best: BestGame | null, field: Field): HTMLElement | string {
    const text = spell(field, best?.value);
    const entry = entryOfReport(this.#files, best?.source, best?.board_number);
    if (!entry) return text;
    const onclick = (): void => this.#app.act(() => this.list.open(entry));
    return h("button", { onclick, title: nameOfEntry(entry) }, text);
  }

  /** The level, with what else tells it from the other rows. */
  #titleOf({ level, player, mode }: LevelSummary): string {
    const hasOthers = this.#summed?.levels.some((other) => other.player !== player);
    const parts = [
      hasOthers ? [player === "" ? "–" : player] : [],
      nameOfLevel(level),
      mode === MODES.standard ? [] : nameOfMode(mode),
    ];
    return parts.flat().join(", ");
  }

  #plot(level: LevelSummary | undefined): void {
    this.#level = level;
    const levels = this.#summed?.levels ?? [];
    for (const [i, line] of [...(this.#table.tBodies[0]?.rows ?? [])].entries())
      line.ariaCurrent = String(levels[i] === level);
    const wins = level && levels.includes(level) ? winsOf(level) : [];
    const plots = (["time_s", "bbbv_per_s"] as const).flatMap((name) => {
      const points = wins.flatMap(({ start_time: date, no_flag: noFlag, [name]: value }) =>
        value === null ? [] : [{ date, value, noFlag }],
      );
      return level && points.length > 0
        ? [plot(say("byDate", this.#titleOf(level), nameOf(name)), points)]
        : [];
    });
    const key = (word: Word, className: string): HTMLElement =>
      h("li", {}, h("span", { className: `dot ${className}` }), say(word));
    const legend = h(
      "ul",
      { className: "legend" },
      key("withFlags", ""),
      key("noFlags", "no-flag"),
    );
    this.#plots.replaceChildren(
      ...plots,
      plots.length > 0 ? legend : note(this.#summed ? say("noDatedWins") : ""),
    );
  }
}
