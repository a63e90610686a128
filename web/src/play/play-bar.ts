/** The ways to another game: one like this, this one again, a level, or one to order. */
import type { GuessRule } from "../../api/index.js";
import type { App } from "../app.js";
import type { Maker } from "../board/maker.js";
import type { OrderForm } from "../board/order-form.js";
import { button, card, checkbox, h, labelled, select } from "../dom.js";
import { bar } from "../stage.js";
import type { Order, Play } from "../state.js";
import { save } from "../store.js";
import { chosen, isUnderWay, orderLike, playFrom } from "./games.js";

const LEVELS = ["beginner", "intermediate", "expert"] as const;

export class PlayBar {
  readonly rows: HTMLElement;
  readonly #noGuess = h("input", { onchange: () => this.#begin(this.#size()) });
  readonly #levels = LEVELS.map((level) => button(`${level}Game`, () => this.#begin({ level })));
  readonly #rule = select("guess-rule", {
    chance: "ruleChance",
    punish: "rulePunish",
    kaboom: "ruleKaboom",
    "forgive-forced": "ruleForgiveForced",
    forgive: "ruleForgive",
  });
  readonly goal = select("goal", { win: "goalWin", efficiency: "goalEfficiency" });
  readonly ruleCard = card(labelled("guessRule", this.#rule), labelled("hintGoal", this.goal));

  constructor(
    private readonly app: App,
    private readonly maker: Maker,
    orders: OrderForm,
  ) {
    this.#rule.onchange = () => {
      chosen.guessRule = this.#rule.value as GuessRule;
      // Where every guess loses, the board must not need one.
      if (this.#rule.value === "punish") this.#noGuess.checked = true;
      this.#begin(this.#size());
    };
    this.rows = h(
      "div",
      { className: "bars" },
      bar(
        button("newGame", () => maker.submit(this.#order())),
        button("restart", () => this.#restart()),
        button("newBoard", () => orders.open()),
      ),
      bar(h("div", { className: "choices" }, ...this.#levels), checkbox("noGuess", this.#noGuess)),
    );
  }

  show({ order = {}, guessing }: Play): void {
    this.#rule.value = chosen.guessRule = guessing?.guessRule ?? "chance";
    this.#noGuess.checked = "no-guess" in order;
    for (const [i, choice] of this.#levels.entries())
      choice.ariaPressed = String(LEVELS[i] === order.level);
  }

  #order(): Order {
    const { play } = this.app.state;
    return play ? orderLike(play) : { level: "expert" };
  }

  #size(): Order {
    const { level, rows = "", cols = "", mines = "" } = this.#order();
    return level ? { level } : { rows, cols, mines };
  }

  #begin(size: Order): void {
    this.maker.submit(this.#noGuess.checked ? { ...size, "no-guess": "1" } : size);
  }

  #restart(): void {
    const { play } = this.app.state;
    if (!play || play.minesToLay !== undefined) return;
    // The new game will show the mines of the one that is left, which Undo can return to.
    if (isUnderWay(play)) save(Object.assign(play, { isUnseen: false }));
    this.app.open({ play: { ...playFrom(play), beside: play.beside, guessing: play.guessing } });
  }
}
