stake-caption = Score { $zero } to { $one }, player { $mover } to move
stake-caption-over = Score { $zero } to { $one }, game over
stake-shown = { $caption }. The largest groups are in brackets.

## Outcomes

stake-best = Best move
stake-best-of-some = Best of the moves asked about
stake-draw = a draw
stake-win = player { $winner } wins by { $lead }
stake-solved = Player { $mover } to move. { $best }: { $cell }, margin { $margin } ({ $result }).
stake-stopped = Stopped: player { $mover }'s margin is from { $at_least } to { $at_most }. Unproven move: { $guess }.
stake-reached = Yes: player { $mover } reaches a margin of { $target } with { $cell }.
stake-not-reached = No: player { $mover } cannot reach a margin of { $target }.

## Playing

stake-played = Player { $mover } plays { $cell }. Estimated margin: { $estimate } (not proved).
stake-played-proved = Player { $mover } plays { $cell }, a proved best move. Margin: { $margin }.
stake-no-level = expected a level from 1 to { $most }
stake-no-difficulty = expected a difficulty from 1 to { $most }

## Analysis

stake-legend-proved = Each empty cell shows the margin of playing there; * marks the best.
stake-legend-stopped = Each empty cell shows the margin of playing there; a range is all that was proved, and ~ marks an estimate.
stake-line = Perfect play: { $line }
stake-no-line = Stopped before a line of perfect play was found.
stake-groups = Largest groups, in brackets: { $zero } for player 0, { $one } for player 1.

## Drills

stake-drill-task = Player { $mover } to move. Find the only winning move.
