/** The Generate view. */
import type { Request, Size } from "../api/index.js";
import type { App, View } from "./app.js";
import {
  button,
  checkbox,
  form,
  h,
  labelled,
  numberInput,
  Phrase,
  row,
  say,
  words,
} from "./dom.js";
import { Engine } from "./engine.js";
import { FigureList } from "./figures.js";
import type { Layout } from "./layout.js";
import { follow } from "./settings.js";

const LEVELS = ["beginner", "classic-beginner", "intermediate", "expert", "custom"] as const;

const count = (value: number): string => Math.round(value).toLocaleString("en");
const unlessEmpty = (input: HTMLInputElement): number | undefined =>
  input.value === "" ? undefined : input.valueAsNumber;

export function generateView(app: App, layout: Layout): View {
  const level = h(
    "select",
    { name: "level" },
    ...LEVELS.map((name) => h("option", { value: name, selected: name === "expert" }, words(name))),
  );
  const [rows, cols, mines] = [
    numberInput("rows", "20", 1),
    numberInput("cols", "30", 1),
    numberInput("mines", "130", 0),
  ];
  const [least, most] = [numberInput("least", "", 0), numberInput("most", "", 0)];
  const seed = h("input", { name: "seed", inputMode: "numeric", autocomplete: "off" });
  const [noGuess, repair] = [h("input", { name: "noGuess" }), h("input", { name: "repair" })];
  follow(() => {
    seed.placeholder = say("random");
    least.placeholder = most.placeholder = say("any");
  });
  const custom = h(
    "fieldset",
    {},
    row(labelled("rows", rows), labelled("cols", cols), labelled("mines", mines)),
  );
  const repairing = checkbox("repair", repair);

  function request(): Request {
    const size =
      level.value === "custom"
        ? { rows: rows.valueAsNumber, cols: cols.valueAsNumber, mines: mines.valueAsNumber }
        : ({ level: level.value } as Size);
    return {
      ...size,
      seed: seed.value.trim() || undefined,
      bbbv: { least: unlessEmpty(least), most: unlessEmpty(most) },
      noGuess: noGuess.checked,
      method: noGuess.checked && repair.checked ? "repair" : "reject",
      timeLimit: Infinity,
    };
  }

  const engine = new Engine();
  const status = new Phrase();
  const made = new FigureList(["seed"]);
  const bar = h("progress");
  const cancel = button("cancel", () => {
    engine.cancel();
    status.say("cancelled");
  });
  const submit = h("button", { className: "primary" }, words("generate"));
  engine.onEffort = ({ tried, seconds }) =>
    status.say("effort", count(tried), count(tried / Math.max(seconds, 0.001)));

  let busy = false;
  function setBusy(now: boolean): void {
    busy = now;
    if (!now && document.activeElement === cancel) submit.focus();
    bar.hidden = cancel.hidden = !now;
    submit.ariaDisabled = String(now);
  }

  async function generate(): Promise<void> {
    if (busy) return;
    app.tell("");
    status.clear();
    setBusy(true);
    try {
      const { boards, seed: used, start } = await engine.call("generate", request());
      if (boards[0]) app.setBoard(boards[0], start);
      made.show({ seed: used });
      made.element.hidden = false;
      if (start) status.say("startAt", start.row, start.col);
    } finally {
      setBusy(false);
    }
  }

  // Once the board is another, its seed no longer gives it.
  app.onBoard.push(() => {
    made.element.hidden = true;
    if (!busy) status.clear();
  });
  const order = form(
    () => app.attempt(generate()),
    row(
      labelled("level", level),
      labelled("seed", seed),
      labelled("least", least),
      labelled("most", most),
    ),
    custom,
    row(checkbox("noGuess", noGuess), repairing),
    row(submit, cancel, bar, h("p", { className: "note", role: "status" }, status.node)),
  );
  const showChoices = (): void => {
    custom.hidden = custom.disabled = level.value !== "custom";
    repairing.hidden = !noGuess.checked;
  };
  order.onchange = showChoices;
  showChoices();
  setBusy(false);

  const side = h("aside", { className: "card" });
  const element = h("div", { className: "view" });
  const ordering = h("section", { className: "card order" }, order);
  return {
    element,
    enter() {
      side.replaceChildren(made.element, layout.figures.element);
      element.replaceChildren(ordering, layout.stage, side);
    },
    leave: () => engine.cancel(),
  };
}
