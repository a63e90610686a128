/** What the Play tab does. */
import type { App } from "../app.js";
import { isSameBoard } from "../state.js";
import { idOf } from "../store.js";
import { isUnderWay, playFrom } from "./games.js";

/** Opens the view, with a game of the current board if that came after the last game. */
export function enterPlay(app: App): void {
  const { layout, play, view } = app.state;
  const isNewer =
    layout &&
    play &&
    !layout.isExample &&
    play.beside !== idOf(layout) &&
    !isSameBoard(play.board, layout.board);
  if (view !== "play" && isNewer && !isUnderWay(play))
    app.open({ view: "play", play: playFrom(layout) });
  else app.go("play");
}
