/** The dialog that makes a board to order, or an empty one. The search goes on in any view. */
import { CHOICES } from "../../api/commands.js";
import type { Level } from "../../api/index.js";
import type { App } from "../app.js";
import {
  button,
  form,
  h,
  labelled,
  numberInput,
  row,
  say,
  select,
  symbolButton,
  words,
  Phrase,
} from "../dom.js";
import { Engine } from "../engine/engine.js";
import { type Notice, Refusal } from "../notices.js";
import { follow } from "../settings.js";
import { type Layout, layoutOf, type Order, type ViewName } from "../state.js";
import { endsOf, menuOf, optionsOf } from "./orders.js";

const MOST_CELLS = 2 ** 24;
const RARITIES = [1e2, 1e4, 1e6, 1e9, 1e12];

const count = (value: number): string => Math.round(value).toLocaleString("en");

export class OrderForm {
  readonly element: HTMLDialogElement;
  readonly #app: App;
  readonly #engine = new Engine();
  readonly #working: Notice;
  #work: Promise<unknown> | undefined;

  readonly #level = select("level", {
    ...menuOf(CHOICES.level),
    "": "custom",
  });
  readonly #size = {
    rows: numberInput("rows", "20", 1),
    cols: numberInput("cols", "30", 1),
    mines: numberInput("mines", "130", 0),
  };
  readonly #custom = h(
    "fieldset",
    {},
    row(...(["rows", "cols", "mines"] as const).map((name) => labelled(name, this.#size[name]))),
  );
  readonly #guessing = select("guessing", {
    "": "noStart",
    opening: "openStart",
    "no-guess": "noGuess",
    ...menuOf(CHOICES.difficulty),
  });
  readonly #rarity = select("rarity", { "": "any" });
  readonly #least = numberInput("least", "", 0);
  readonly #most = numberInput("most", "", 0);
  readonly #efficiency = Object.assign(numberInput("efficiency", "", 100), { step: "any" });
  readonly #method = select("method", {
    "": "reject",
    ...menuOf(CHOICES.method.filter((name) => name !== "reject")),
  });
  readonly #seed = h("input", { name: "seed", inputMode: "numeric", autocomplete: "off" });
  /** The 3BV of a rarity, which a request must wait for. */
  #filling: Promise<void> = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    this.#working = app.newNotice("working");
    this.#engine.onEffort = ({ tried, seconds }) =>
      this.#working.update(() =>
        say("effort", count(tried), count(tried / Math.max(seconds, 0.001))),
      );
    for (const end of ["low", "high"] as const) {
      for (const oneIn of RARITIES) {
        const label = new Phrase().say(end, count(oneIn)).node;
        this.#rarity.append(h("option", { value: `${end} ${oneIn}` }, label));
      }
    }
    follow(() => {
      this.#seed.placeholder = say("random");
      for (const input of [this.#least, this.#most, this.#efficiency])
        input.placeholder = say("any");
    });
    const fields = form(
      () => this.#submit(),
      row(
        h("h2", { id: "order" }, words("newBoardTitle")),
        symbolButton("×", "dismiss", () => this.element.close()),
      ),
      row(labelled("level", this.#level), labelled("guessing", this.#guessing)),
      this.#custom,
      row(labelled("rarity", this.#rarity), labelled("efficiency", this.#efficiency)),
      row(labelled("least", this.#least), labelled("most", this.#most)),
      row(labelled("method", this.#method), labelled("seed", this.#seed)),
      row(
        h("button", { className: "primary" }, words("generate")),
        button("create", () => {
          if (fields.reportValidity()) app.act(() => this.#create());
        }),
      ),
    );
    fields.onchange = ({ target }) => this.#adjust(target);
    this.element = h("dialog", { className: "order" }, fields);
    this.element.setAttribute("aria-labelledby", "order");
    this.#level.value = "expert";
    this.#guessing.value = "opening";
    this.#adjust(null);
  }

  open(): void {
    this.element.showModal();
  }

  /** Another board like the last that was asked for. */
  another(): void {
    this.#seed.value = "";
    this.#submit();
  }

  fill(order: Order): void {
    this.#level.value = order.level ?? "";
    for (const [name, input] of Object.entries(this.#size))
      input.value = order[name] ?? input.value;
    this.#guessing.value =
      order.difficulty ?? ("no-guess" in order ? "no-guess" : (order["start-rule"] ?? ""));
    [this.#least.value, this.#most.value] = endsOf(order["3bv"]);
    [this.#efficiency.value] = endsOf(order.efficiency);
    this.#method.value = order.method ?? "";
    this.#rarity.value = "";
    this.#adjust(null);
  }

  async generate(order: Order, take: (layout: Layout) => void): Promise<void> {
    this.#engine.cancel();
    const cancel = (): void => {
      this.#engine.cancel();
      this.#app.remark.showBriefly(() => say("cancelled"));
    };
    const work = (this.#work = this.#engine.call("generate", optionsOf(order)));
    this.#working.show(() => say("searching"), [{ label: () => say("cancel"), take: cancel }], 200);
    const { boards, seed, start } = await work.finally(() => {
      if (work === this.#work) this.#working.hide();
    });
    if (boards[0]) take({ ...layoutOf(boards[0]), start, order: { ...order, seed } });
  }

  /** A user who has gone to another view meanwhile is only told. */
  #deliver(layout: Layout, view: ViewName): void {
    const app = this.#app;
    const arrival = view === "play" ? { view, play: undefined } : { view };
    const isHere = app.state.view === view;
    app.open(isHere ? { ...arrival, layout } : { layout });
    const show = { label: () => say("show"), take: () => app.open(arrival) };
    if (!isHere) app.remark.show(() => say("boardReady"), [show]);
  }

  #adjust(changed: EventTarget | null): void {
    const isCustom = this.#level.value === "";
    this.#custom.hidden = this.#custom.disabled = !isCustom;
    this.#rarity.disabled = isCustom;
    if (changed === this.#least || changed === this.#most) this.#rarity.value = "";
    if (changed === this.#efficiency && this.#efficiency.value !== "") this.#method.value = "walk";
    if (changed === this.#rarity || (changed === this.#level && this.#rarity.value !== "")) {
      if (isCustom) this.#rarity.value = "";
      this.#app.attempt(() => (this.#filling = this.#fillRarity()));
    }
  }

  async #fillRarity(): Promise<void> {
    const [end, oneIn] = this.#rarity.value.split(" ") as ["low" | "high" | "", string];
    const level = this.#level.value as Level;
    const range = end ? await this.#app.engine.call("rareBbbv", level, Number(oneIn), end) : {};
    this.#least.value = String(range.least ?? "");
    this.#most.value = String(range.most ?? "");
    this.#method.value = end ? "walk" : "";
  }

  #order(): Order {
    const guessing = this.#guessing.value;
    const isNoGuess = guessing !== "" && guessing !== "opening";
    const { rows, cols, mines } = this.#size;
    const fields = {
      level: this.#level.value,
      ...(this.#level.value ? {} : { rows: rows.value, cols: cols.value, mines: mines.value }),
      "3bv": `${this.#least.value}..${this.#most.value}`,
      efficiency: `${this.#efficiency.value}..`,
      "start-rule": guessing === "opening" ? guessing : "",
      "no-guess": isNoGuess ? "1" : "",
      difficulty: isNoGuess && guessing !== "no-guess" ? guessing : "",
      method: this.#method.value,
      seed: this.#seed.value.trim(),
    };
    return Object.fromEntries(
      Object.entries(fields).filter(([, value]) => !/^(\.\.)?$/.test(value)),
    );
  }

  #submit(): void {
    const { view } = this.#app.state;
    this.element.close();
    this.#app.act(async () => {
      await this.#filling.catch(() => undefined);
      await this.generate(this.#order(), (layout) => this.#deliver(layout, view));
    });
  }

  async #create(): Promise<void> {
    this.element.close();
    const level = this.#level.value;
    const { rows, cols } = level
      ? ((await this.#app.engine.call("generate", { level })).boards[0] ?? { rows: 0, cols: 0 })
      : { rows: this.#size.rows.valueAsNumber, cols: this.#size.cols.valueAsNumber };
    if (rows * cols > MOST_CELLS) throw new Refusal("tooManyCells");
    const board = { rows, cols, cells: new Uint8Array(rows * cols) };
    this.#app.open({ view: "board", layout: { board } });
  }
}
