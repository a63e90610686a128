/** The dialog that asks for a board to order, or for an empty one. */
import { CHOICES } from "../../api/commands.js";
import type { App } from "../app.js";
import {
  button,
  dialog,
  form,
  h,
  labelled,
  numberInput,
  Phrase,
  row,
  say,
  select,
  words,
} from "../dom.js";
import { Refusal } from "../notices.js";
import { follow } from "../settings.js";
import type { Order } from "../state.js";
import type { Maker } from "./maker.js";
import { endsOf, menuOf, optionsOf } from "./orders.js";
import { countText } from "./search.js";

const MOST_CELLS = 2 ** 24;
const RARITIES = [1e2, 1e4, 1e6, 1e9, 1e12];

export class OrderForm {
  readonly element: HTMLDialogElement;
  readonly #app: App;
  readonly #maker: Maker;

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
  readonly #method = select("method", { "": "quickest", ...menuOf(CHOICES.method) });
  readonly #seed = h("input", { name: "seed", inputMode: "numeric", autocomplete: "off" });
  /** The 3BV of a rarity, which a request must wait for. */
  #filling: Promise<void> = Promise.resolve();

  constructor(app: App, maker: Maker) {
    this.#app = app;
    this.#maker = maker;
    for (const end of ["low", "high"] as const) {
      for (const oneIn of RARITIES) {
        const label = new Phrase().say(end, countText(oneIn)).node;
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
    this.element = dialog("newBoardTitle", fields);
    this.element.className = "order";
    this.#level.value = "expert";
    this.#guessing.value = "opening";
    this.#adjust(null);
  }

  open(): void {
    this.element.showModal();
    this.#refreshRarities();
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

  #adjust(changed: EventTarget | null): void {
    const isCustom = this.#level.value === "";
    this.#custom.hidden = this.#custom.disabled = !isCustom;
    this.#rarity.disabled = isCustom;
    for (const option of this.#method.options) {
      option.disabled = option.value === "repair" && !("no-guess" in this.#order());
      if (option.disabled && option.selected) this.#method.value = "";
    }
    if (changed === this.#least || changed === this.#most) this.#rarity.value = "";
    if (this.#rarity.value === "") this.#rarity.setCustomValidity("");
    if (changed === this.#efficiency && this.#efficiency.value !== "") this.#method.value = "walk";
    if ([this.#rarity, this.#level, this.#guessing].some((control) => control === changed))
      this.#refreshRarities(changed === this.#rarity);
  }

  #refreshRarities(wasPicked = false): void {
    const after = (): Promise<void> => this.#fillRarities(wasPicked);
    this.#app.attempt(() => (this.#filling = this.#filling.then(after, after)));
  }

  /** Offers only the rarities that the size and the start allow, and fills in the one picked. */
  async #fillRarities(wasPicked: boolean): Promise<void> {
    const { level, startRule, noGuess } = optionsOf(this.#order());
    const [, ...options] = this.#rarity.options;
    const ranges = await Promise.all(
      options.map(async ({ value }) => {
        const [end, oneIn] = value.split(" ") as ["low" | "high", string];
        const request = { level, startRule, noGuess };
        return level ? this.#app.engine.call("rareBounds", request, Number(oneIn), end) : undefined;
      }),
    );
    for (const [i, option] of options.entries()) option.disabled = !ranges[i];
    if (!wasPicked && this.#rarity.value === "") return;
    const range = ranges[this.#rarity.selectedIndex - 1];
    // A rarity that can no longer be met stays picked, so that the form says so and is not sent.
    const isUnmet = level !== undefined && this.#rarity.value !== "" && !range;
    this.#rarity.setCustomValidity(isUnmet ? say("notSoRare") : "");
    if (!level) this.#rarity.value = "";
    this.#least.value = String(range?.least ?? "");
    this.#most.value = String(range?.most ?? "");
    this.#method.value = range ? "walk" : "";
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
    this.#app.act(async () => {
      await this.#filling.catch(() => undefined);
      if (!this.#rarity.reportValidity()) return;
      this.element.close();
      this.#maker.submit(this.#order());
    });
  }

  async #create(): Promise<void> {
    this.element.close();
    const level = this.#level.value;
    const { rows, cols } = level
      ? await this.#app.engine.call("boardOfSize", optionsOf({ level }))
      : { rows: this.#size.rows.valueAsNumber, cols: this.#size.cols.valueAsNumber };
    if (rows * cols > MOST_CELLS) throw new Refusal("tooManyCells");
    const board = { rows, cols, cells: new Uint8Array(rows * cols) };
    this.#app.open({ view: "board", layout: { board } });
  }
}
