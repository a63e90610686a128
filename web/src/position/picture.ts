/** The board of a screenshot as it was brought, to hold the reading against. */
import { h, inLanguage, named, Phrase } from "../dom.js";
import { drawMarks, type Mark } from "../grid/marks.js";
import { penOf } from "../grid/painter.js";
import type { Seen } from "../state.js";

const WIDTH = 900;

export class Picture {
  readonly #canvas = named(h("canvas", { role: "img" }), "yourPicture");
  readonly #warnings = new Phrase();
  readonly element = h(
    "figure",
    { className: "card picture" },
    this.#canvas,
    h("figcaption", { className: "warning" }, this.#warnings.node),
  );
  #image: { of: Blob; decoded: Promise<ImageBitmap> } | undefined;

  async show({ position, picture }: Seen, marks: Mark[]): Promise<void> {
    if (!picture) return;
    const { content, box, warnings } = picture;
    this.#warnings.set(() => warnings.map(inLanguage).join("\n"));
    if (this.#image?.of !== content)
      this.#image = { of: content, decoded: createImageBitmap(content) };
    const image = await this.#image.decoded;
    if (this.#image.of !== content) return;
    const side = WIDTH / Math.max(position.cols, position.rows / 2);
    Object.assign(this.#canvas, { width: side * position.cols, height: side * position.rows });
    const pen = penOf(this.#canvas);
    pen.drawImage(image, ...box, 0, 0, this.#canvas.width, this.#canvas.height);
    pen.scale(side, side);
    drawMarks(pen, marks);
  }
}
