mayan-right = ({ $x },{ $y }) 向右
mayan-left = ({ $x },{ $y }) 向左
mayan-up = ({ $x },{ $y }) 向上
mayan-exactly = 恰好 { $moves } 步
mayan-or-fewer = 不超过 { $moves } 步
mayan-caption-exactly = { $game }，恰好 { $moves } 步
mayan-caption-at-most = { $game }，至多 { $moves } 步
mayan-shown = { $caption }。

## Outcomes

mayan-solved = { $moves } 步过关。
mayan-solved-shortest = { $moves } 步过关，步数已是最少。
mayan-solved-any = { $moves } 步过关，未证明步数最少。
mayan-impossible = 无解：无论走多少步都无法清空这个棋盘。
mayan-unsolvable = 无解：不存在{ $allowed }的解。
mayan-stopped = 已停止：已证明不存在{ $allowed }的解。
mayan-two-lines =
    { $first }
    { $second }
mayan-landing-differs = Panel Attack 中的方块是逐个落地的，因此第 { $number } 步在游戏里的结果可能不同。
mayan-assumes-rest = 这一结论的前提是每一步都等棋盘静止后再走，且方块同时落地。游戏本身还允许在方块下落或消除时移动。
mayan-why-too-few = 颜色 `{ $symbol }` 只有 { $blocks } 个方块，而至少要三个才能消除。
mayan-why-one-has-too-few = 有一种颜色只有 { $blocks } 个方块，而至少要三个才能消除。
mayan-why-no-run = 无论怎样移动，都不可能有三个同色方块连成一线。
mayan-why-rows = 即使每一行的方块可以任意排列，{ $arrangements ->
        [1] 任何一次消除也都会让某种颜色剩下不足三个方块。
       *[other] 能到达的全部 { $arrangements } 种布局中也没有一种是清空的。
    }
mayan-why-listed = 已列出能到达的全部 { $positions } 个局面（不计某种颜色不足三个方块的），没有一个是清空的。
mayan-best = 至少需要 { $least } 步；下面是一个 { $moves } 步的解。
mayan-move-separator = {"; "}
mayan-hint-unproved = 走 { $played }：这是 { $length } 步中的第 1 步，未证明步数最少。
mayan-hint = 走 { $played }：这是 { $length } 步中的第 1 步。

## A player's own moves

mayan-illegal-move = 第 { $number } 步 { $played }在这个棋盘上不合法：{ $why }
mayan-equal-swap = 它交换了两个同色方块
mayan-still-solvable = 仍然有解，还剩 { $blocks } 个方块。
mayan-lost-from-start = 一开始就无法过关：本关无解。
mayan-lost-after = 第 { $lost_after } 步之后无法过关：在允许的步数内已经无解。
mayan-not-judged = 还没判断完这些走法就停止了，还剩 { $blocks } 个方块。
mayan-losing-move = 这一步之后无法过关。

## Drawings of a move

mayan-step = 第 { $number } 步：{ $played }
mayan-frame-move = 移动
mayan-frame-clear = 消 { $blocks } 块
mayan-frame-cascade = 再消 { $blocks } 块
mayan-frame-empty = 清空
mayan-frame-cleared = 过关
mayan-frame-result = 结果

## Analysis

mayan-shortest = 最短解：{ $moves } 步
mayan-no-solution = 无解
mayan-unique = 最短解的个数：1（唯一）
mayan-solutions = 最短解的个数：{ $solutions }
mayan-distinct = 不计走法顺序时的个数：{ $distinct }
mayan-difficulty = 难度：{ $difficulty }
mayan-uncounted = 最短解的个数：还没数完就停止了
mayan-list-stopped = 还没列完就停止了。
mayan-first = 第一个最短解：{ $moves }
mayan-all = 全部最短解：
mayan-first-moves = 能以{ $allowed }过关的第一步：{ $all } 种中有 { $good } 种
mayan-undecided = 停止时还没有结论的走法：{ $moves }

## The generator

mayan-pack-too-few = 已生成 { $made } 关（共需 { $count } 关），但找不到新的 { $moves } 步关卡；请减少关卡数、放宽步数范围，或改变方块数和颜色数
mayan-pack-stopped = 已生成 { $made } 关（共需 { $count } 关），在找到并证明下一个 { $moves } 步关卡之前停止了
mayan-not-for-judge = 原题格式不能有惰性方块，宽度也只能是规则本身的宽度；请用 --format picture
mayan-not-for-panel-attack = Panel Attack 文件要求使用 panel-de-pon 规则、6 列、至多 12 行、至多 8 种颜色
