/** The Board view: drawing, pasting and exporting. */
import type { App, View } from "./app.js";
import {
  button,
  card,
  download,
  form,
  h,
  labelled,
  numberInput,
  Phrase,
  row,
  say,
  words,
} from "./dom.js";
import type { Layout } from "./layout.js";
import { Painter, penOf, type Scene } from "./painter.js";

const MOST_CELLS = 2 ** 24;

function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is too large"))));
  });
}

/** The library's picture, with its sum and legend. */
async function canvasOfSvg(svg: BlobPart): Promise<HTMLCanvasElement> {
  const image = h("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = h("canvas", { width: image.width, height: image.height });
  penOf(canvas).drawImage(image, 0, 0);
  return canvas;
}

/** For a board that is too large for that. */
function canvasOfScene(scene: Scene): HTMLCanvasElement {
  const fitting = 4096 / Math.max(scene.rows, scene.cols);
  const side = Math.min(Math.floor(fitting), 16) || fitting;
  const canvas = h("canvas", {
    width: Math.ceil(scene.cols * side),
    height: Math.ceil(scene.rows * side),
  });
  new Painter().paint(penOf(canvas), scene, { x: 0, y: 0, side }, 12);
  return canvas;
}

function exporting(app: App, layout: Layout): HTMLElement {
  const format = h("select", { name: "format" });
  const extensions = new Map([["svg", "svg"]]);
  const fillFormats = async (): Promise<void> => {
    const formats = await app.engine.call("formats");
    format.append(...formats.map(({ name, summary }) => h("option", { title: summary }, name)));
    for (const { name, extension } of formats) extensions.set(name, extension || "txt");
    format.value = "grid";
  };
  app.attempt(fillFormats());

  const save = async (to: string): Promise<void> => {
    download(`board.${extensions.get(to) ?? "txt"}`, await app.engine.call("write", app.board, to));
  };
  const savePng = async (): Promise<void> => {
    const large = Math.max(app.board.rows, app.board.cols) > 100;
    const canvas =
      large && layout.scene
        ? canvasOfScene(layout.scene)
        : await canvasOfSvg(await app.engine.call("write", app.board, "svg"));
    download("board.png", await pngOf(canvas));
  };
  const copyWords = new Phrase().say("copyLink");
  const copy = async (): Promise<void> => {
    if (!layout.linked) throw new Error(say("noLink"));
    await navigator.clipboard.writeText(location.href);
    copyWords.say("copied");
    setTimeout(() => copyWords.say("copyLink"), 1500);
  };
  return card(
    h("h2", {}, words("export")),
    row(
      labelled("format", format),
      button("download", () => app.attempt(save(format.value))),
    ),
    row(
      h("button", { onclick: () => app.attempt(save("svg")) }, "SVG"),
      h("button", { onclick: () => app.attempt(savePng()) }, "PNG"),
      h("button", { onclick: () => app.attempt(copy()) }, copyWords.node),
    ),
  );
}

function creating(app: App): HTMLElement {
  const [rows, cols] = [numberInput("rows", "16", 1), numberInput("cols", "30", 1)];
  const create = (): void => {
    const cells = rows.valueAsNumber * cols.valueAsNumber;
    app.tell(cells > MOST_CELLS ? say("tooManyCells") : "");
    if (cells <= MOST_CELLS)
      app.setBoard({
        rows: rows.valueAsNumber,
        cols: cols.valueAsNumber,
        cells: new Uint8Array(cells),
      });
  };
  return card(
    h("h2", {}, words("newBoard")),
    form(
      create,
      row(labelled("rows", rows), labelled("cols", cols), h("button", {}, words("create"))),
    ),
  );
}

export function boardView(app: App, layout: Layout, openText: (text: string) => void): View {
  const pasted = h("textarea", {
    name: "text",
    rows: 3,
    spellcheck: false,
    wrap: "off",
    required: true,
  });
  const pasting = card(
    form(
      () => openText(pasted.value),
      labelled("paste", pasted),
      row(h("button", {}, words("read"))),
    ),
  );
  const tools = h("div", { className: "tools" }, pasting, creating(app), exporting(app, layout));
  const side = h("aside", { className: "card" });
  const element = h("div", { className: "view" });
  return {
    element,
    enter() {
      side.replaceChildren(layout.figures.element);
      element.replaceChildren(layout.stage, side, tools);
    },
    leave: () => undefined,
  };
}
