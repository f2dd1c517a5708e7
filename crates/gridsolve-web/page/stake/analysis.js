// The margin of every empty cell, shown as the engine proves it.

import { button } from "../controls.js";
import { t } from "../language.js";
import { cellName, signed } from "./board.js";

/**
 * @param {import("./board.js").StakeBoard} board @param {import("../status.js").Status} status
 * @param {import("../api.js").StakeGame} game @param {number} mover
 */
export async function analyse(board, status, game, mover) {
  const retry = () => analyse(board, status, game, mover);
  board.labelUnknown();
  const analysis = await status.search("stake/analyze", game, {
    label: t.analysing,
    detail: t.unprovenLegend,
    retry,
    hear: ({ value }) => value && board.label(value),
  });
  if (!analysis) return;
  const { best, moves } = analysis;
  for (const value of moves)
    board.label(value, best.status === "solved" && "margin" in value && value.margin === best.margin);
  if (best.status === "stopped") {
    const bounds = t.marginBetween(mover, signed(best.at_least), signed(best.at_most));
    return status.show("unsure", t.outOfTime, bounds, button(null, t.retry, retry));
  }
  const verdict =
    best.margin === 0
      ? t.drawWithBestPlay
      : t.winsWithBestPlay(best.margin > 0 ? mover : 1 - mover, Math.abs(best.margin));
  status.show("good", verdict, t.bestMove(mover, cellName(best.move)));
}
