failure-verdict-wrong-answer = 答案错误
failure-verdict-malformed-output = 输出格式错误
failure-verdict-crash = 运行时错误
failure-verdict-too-slow = 超时
failure-verdict-out-of-memory = 内存超限
failure-verdict-wrote-too-much = 输出超限
failure-move = ({ $x },{ $y }) { $direction ->
        [left] 向左
       *[right] 向右
    }
failure-comma = ，
failure-no-moves = 应输出 { $moves } 步或 `-1`，实际没有输出
failure-missed-solution = 有解却输出了 -1：{ $moves } 步可以清空，走法是 { $line }
failure-expected-nothing = 空（`-1` 之后不能再有输出）
failure-expected-move = 一步走法 `x y g`
failure-expected-answer = { " " }`(行,列) 分差`
failure-unsolvable = { $failure }；正确答案是 -1
failure-not-first-solution = 是一组解，但字典序不是最小：第 { $number } 步是 { $played }，而 { $first }更靠前
failure-first-missed = 漏掉了正确答案，但原因不在枚举顺序
failure-hint-not-first = 原因不一定是枚举顺序：更靠前的走法也可能被错误地剪枝，或者被算错了。
failure-illegal-move = 第 { $number } 步（`{ $text }`）不合法：{ $why }
failure-direction = 方向只能是 1 或 -1
failure-cleared-early = 过早清空：走完 { $made } 步棋盘就空了，而题目要求恰好 { $asked } 步
failure-blocks-left = 最后一步之后还剩 { $blocks } 个方块
failure-in-position = 第 { $number } 个局面：{ $failure }
failure-off-board = ({ $row },{ $col }) 不在棋盘上
failure-worse-move = { $cell } 不是最佳落子：对方接着下 { $reply }，分差就只有 { $kept }，而 { $best } 能得到 { $margin }
failure-wrong-margin = 分差错误：{ $cell } 是最佳落子，但分差是 { $margin }，不是 { $printed }
failure-not-first-move = { $cell } 是最佳落子，但字典序不是最小：{ $best } 也能得到 { $margin }
failure-jury-stopped = 求解器在得出答案之前就达到了步数或内存的上限，因此无法用这份输入评判
failure-empty-line = 空行
failure-bad-line = 第 { $line } 行应为{ $expected }，实际为 { $found }
failure-line-count = 应输出 { $expected } 行，实际{ $found ->
        [0] 没有输出
       *[other] 有 { $found } 行
    }
