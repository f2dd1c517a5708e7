stake-caption = 比分 { $zero } 比 { $one }，轮到玩家 { $mover }
stake-caption-over = 比分 { $zero } 比 { $one }，对局结束
stake-shown = { $caption }。方括号标出双方的最大连通块。

## Outcomes

stake-best = 最佳落子
stake-best-of-some = 所问落子中最好的
stake-draw = 平局
stake-win = 玩家 { $winner } 赢 { $lead } 分
stake-solved = 轮到玩家 { $mover }。{ $best }：{ $cell }，分差 { $margin }（{ $result }）。
stake-stopped = 已停止：玩家 { $mover } 的分差在 { $at_least } 到 { $at_most } 之间。未经证明的落子：{ $guess }。
stake-reached = 能：玩家 { $mover } 下在 { $cell } 可取得至少 { $target } 的分差。
stake-not-reached = 不能：玩家 { $mover } 无法取得至少 { $target } 的分差。

## Playing

stake-played = 玩家 { $mover } 下在 { $cell }。估计分差：{ $estimate }（未经证明）。
stake-played-proved = 玩家 { $mover } 下在 { $cell }，已证明是最佳落子。分差：{ $margin }。
stake-no-level = 等级应在 1 到 { $most } 之间
stake-no-difficulty = 难度应在 1 到 { $most } 之间

## Analysis

stake-legend-proved = 每个空格标出下在该处的分差，* 表示最佳。
stake-legend-stopped = 每个空格标出下在该处的分差，区间表示只证明到这个范围，~ 表示估计值。
stake-line = 双方最优着法：{ $line }
stake-no-line = 还没找到双方的最优着法就停止了。
stake-groups = 方括号内为最大连通块：玩家 0 为 { $zero }，玩家 1 为 { $one }。

## Drills

stake-drill-task = 轮到玩家 { $mover }。请找出唯一能赢的落子。
