lesson-method = 方法
lesson-nodes = 结点数
lesson-gain = 按结点数比较
lesson-times = 效率是第 { $step } 步的 { $times } 倍
lesson-times-at-least = 效率至少是第 { $step } 步的 { $times } 倍
lesson-out-of-time = 超时未完成；可调大 --time-limit
lesson-answer = 完成的 { $count } 种方法答案一致：
lesson-disagree = 各方法的答案不一致，这是 gridsolve 的错误，请报告这份输入
lesson-too-large = { $file } 超出了原题的数据范围，课堂方法无法处理；`gridsolve { $game } validate` 会指出超在哪里，`gridsolve { $game } solve` 可以求解
lesson-plain = 朴素深搜
lesson-plain-why = 按字典序枚举每一步，所以最先搜到的解就是答案。
lesson-swaps = 剪枝：不向左交换
lesson-swaps-why = 向左交换等同于左邻向右交换，而后者字典序更小，已经搜过且无解。
lesson-colours = 剪枝：颜色计数
lesson-colours-why = 消除至少要三个方块，而方块不会增加，剩下的一两个永远消不掉。
lesson-failures = 记忆化
lesson-failures-why = 后续只取决于棋盘和剩余步数，所以失败过的状态再搜还是失败。
lesson-columns = 剪枝：按列估价
lesson-columns-why = 下落和消除都不改变方块所在的列，聚拢只能靠移动；估价不会超过实际所需，所以剪掉的一定无解。
lesson-engine = gridsolve 的引擎
lesson-mayan-engine-why = 估价更紧，在走子之前就排除无望的走法，可交换次序的两步只搜一种次序。
lesson-minimax = 极大极小搜索
lesson-minimax-why = 把每种下法都走到终局，双方各取最优，这正是分差的定义。
lesson-memo = 三进制状压记忆化
lesson-memo-why = 分差只取决于每格归谁，与落子顺序无关，所以每个局面算一次即可。
lesson-alpha-beta = alpha-beta 剪枝
lesson-alpha-beta-why = 对方总可以选已经找到的那种应法，所以其余应法不可能让这一步变得更好。
lesson-both = 两者结合，分存上下界
lesson-both-why = 被剪枝的搜索只能得出上界或下界，所以按界来存，只在它足以下结论时才使用。
lesson-stake-engine-why = 只做“分差能否达到 t”的判定，先搜最有希望的落子，并跳过可证明不会更好的格子。

## The page: what both lessons share

lesson-wrote = 已把课件写入 { $file }，用浏览器打开即可。
lesson-keys = 按 F11 全屏，按 Page Down、Page Up 翻页；点右上角的页码回到本页。
lesson-problem = 题意
lesson-step = 第 { $number } 步　{ $title }
lesson-review = 小结与练习
lesson-input = 输入
lesson-output = 输出
lesson-safe = 为什么对？
lesson-unsafe = 错在哪里？
lesson-pitfall = 错误做法：{ $title }
lesson-right-output = ✓ 正确输出
lesson-wrong-output = ✗ 这样写的输出
lesson-first-code = 搜索的代码
lesson-code = { $count ->
        [1] 在第 { $step } 步的代码上改几行
       *[other] 在第 { $step } 步的代码上改几行（{ $part }/{ $count }）
    }
lesson-whole = 完整程序：展开后单击代码，按 Ctrl+C 复制
lesson-download = 下载 { $file }
lesson-first-chart = 换一组数据：要搜多少结点？
lesson-chart = 省了多少结点？
lesson-scale = 对数刻度
lesson-role-searched = 搜过的
lesson-role-answer = 答案
lesson-role-cut = 在此剪枝
lesson-role-remembered = 记忆化命中
lesson-role-skipped = 这一步省掉的
lesson-tree-size = 共 { $after } 个结点
lesson-tree-gain = 结点数 { $before } → { $after }
lesson-table = 搜得越来越少，答案始终不变
lesson-beyond = 最后一行超出了本课的范围：{ $reason }
lesson-check = 动手验证
lesson-check-idea = 用这份输入运行每一步的程序：输出应当完全相同，结点数会打印到 `stderr`。
lesson-exercises = 课后练习
lesson-stress = 每改一处就对拍一次：`gridsolve { $game } stress -- { $game }.cpp` 会替你找反例。

## Mayan

lesson-mayan = Mayan 游戏：搜索与剪枝
lesson-mayan-subtitle = NOIP 2011 提高组。先把模拟写对，再剪枝；每剪一刀，都要说清为什么不丢解。
lesson-mayan-problem = 恰好用 n 步清空棋盘
lesson-mayan-rules = 每步把一个方块向左或向右移一格，那里有方块就交换。悬空的方块会下落；横向或纵向连续三个及以上的同色方块会消除。
lesson-mayan-format = 棋盘 5 列 7 行，n ≤ 5。先输入 n，再自下而上输入每一列（图中红色是 1，蓝色是 2）。每步输出 `x y g`，g 为 1 表示向右，-1 表示向左。多解时输出字典序最小的：先比 x，再比 y，向右优先。无解输出 -1。
lesson-puzzle = { $blocks } 个方块，n = { $moves }
lesson-solution = n = { $moves } 时的解
lesson-simulation = 模拟：下落与消除
lesson-frames = 把一步拆开，一帧一帧看
lesson-frame-move = 移动
lesson-frame-fall = 下落
lesson-frame-clear = 标记并消除
lesson-frame-rest = 不再变化，这一步结束
lesson-fall = 下落：把每一列压实
lesson-fall-idea = 自下而上扫描，遇到方块就放到已经落稳的方块上面。不管中间有几个空格，扫一遍就够。
lesson-clear = 消除：先标记，再统一删除
lesson-clear-idea = 把每个“三连”都打上标记，四连、五连和十字就都不用特判。
lesson-play = 走一步：下落、消除，直到不再变化
lesson-play-idea = 顺序不能乱：全部落稳才能消除，每次消除之后还要再下落。
lesson-slip = 易错点：{ $title }
lesson-right-board = ✓ 正确结果
lesson-wrong-board = ✗ 写错的结果
lesson-one-pass = 只落了一格
lesson-one-pass-why = 自下而上做一趟“下面是空格就交换”，每个方块至多下落一格。这个方块要落两格，结果悬在了半空。
lesson-only-three = 只消了三个
lesson-only-three-why = 规则是“三个及以上”。找到三个就马上删掉，第四个就被留下了。
lesson-in-place = 边找边删
lesson-in-place-why = 拐角上的方块同时属于横、竖两段。先删掉横的一段，竖的一段只剩两个，就找不到了。
lesson-early = 没落稳就消除
lesson-early-why = 上面的方块还要落进空位，凑成五连。交换后马上消除只消掉三个，剩下两个再也消不掉。
lesson-no-cascade = 忘了连锁消除
lesson-no-cascade-why = 消除后落下的方块可能又连成三个，它们也在这一步里消除。这里要写 `while`，不能写 `if`。
lesson-earlier = 先搜到
lesson-later = 后搜到
lesson-note-too-few = 不足三个
lesson-note-too-far = 来不及聚拢
lesson-plain-title = 枚举每一种走法，递归下去
lesson-plain-idea = 先枚举 x，再枚举 y，先向右后向左；每走一步，就对新棋盘递归，剩余步数减一。图中的数字是尝试的顺序。
lesson-plain-tree = n = 2 的搜索树：每个圆点是一种第二步
lesson-plain-moral = 调用一次 dfs 算一个结点。一个棋盘可以有几十种走法，每深一层，结点数就要乘上这么多倍。
lesson-swaps-title = 同一次交换，我们搜了两遍
lesson-swaps-idea = 所以，只有左边是空格时，才需要向左移。
lesson-swaps-tree = 每一层重复的交换都被剪掉了
lesson-swaps-moral = 虽然只少了一部分走法，但每一层都能少，效果是连乘的。
lesson-colours-title = 先数一数，再往下搜
lesson-colours-idea = 这是可行性剪枝：枚举之前先数一数每种颜色，只要有一种只剩 1 个或 2 个，立刻回溯。
lesson-colours-tree = 棋盘已经无望，整棵子树都不用搜
lesson-colours-moral = 这个判断很便宜。不过个数只在消除时才变，大多数走法之后它看不出新东西。
lesson-failures-title = 顺序不同，棋盘相同
lesson-failures-idea = 把搜索失败的状态记下来。状态 = 棋盘 + 剩余步数。
lesson-failures-tree = n = 3 的搜索树：重复的状态直接返回
lesson-failures-moral = 搜得越深，殊途同归的走法就越多。
lesson-gather = 一种颜色离消除还有多远？
lesson-gather-idea = 不看高度，只数这种颜色在每列有几个。一个方块要消除，要么同一列里至少有三个，要么它所在的连续三列都有这种颜色。
lesson-shifts = 最少横移次数
lesson-gather-count = 把一个方块挪到相邻的列，叫一次“横移”。至少横移几次，这种颜色的每个方块才都满足条件？这就是估价。
lesson-columns-title = 剩下的步数不够聚拢，就回溯
lesson-columns-proof = 下落和消除都不改变方块所在的列。看每个方块最终在哪一列消除，这些列一定满足条件，所以任何解的横移次数都不少于估价。
lesson-columns-one = 一步至多让某种颜色横移一次（同色交换等于没动）。所以某种颜色的估价超过 `rest` 就无解。
lesson-columns-all = 一步至多横移两个方块。所以各颜色的估价之和超过 `2 * rest` 也无解。
lesson-columns-here = 图中有一种颜色至少要横移 { $shifts } 次，可是只剩 { $moves } 步了。
lesson-columns-tree = 不必走到底，估价就能看出无解
lesson-columns-moral = 剩余步数越少，估价剪得越狠，而结点恰恰大多在最后几层。
lesson-no-left = “干脆不向左移”
lesson-no-left-why = 只有“交换”才能改写成向右。空格不能被移动，所以向左移入空格没有别的走法可以代替，必须保留。
lesson-no-equal = “同色方块不交换”
lesson-no-equal-why = 同色交换不改变棋盘，却能用掉一步，而题目要求恰好 n 步。这条常见的剪枝能通过官方数据，但确实会丢解。
lesson-divide = “个数不是 3 的倍数就无解”
lesson-divide-why = 一次可以消掉四个、五个甚至更多。能断定无解的个数只有 1 和 2。
lesson-no-depth = “记忆化只记棋盘”
lesson-no-depth-why = 同一个棋盘，剩 1 步时无解，剩 2 步时却可能有解。剩余步数也是状态的一部分。
lesson-mayan-exercise-1 = 构造一个棋盘，使“颜色计数”一个结点也省不掉。什么样的棋盘上它最有用？
lesson-mayan-exercise-2 = 如果题目改成“至多 n 步”，本课的哪个错误做法就不会再把有解判成无解？
lesson-mayan-exercise-3 = 估价偏小只是慢，偏大就会错。把 `sum > 2 * rest` 改成 `sum > rest`，请构造一个丢解的例子。

## Stake

lesson-stake = Stake Your Claim：博弈搜索
lesson-stake-subtitle = POJ 3317。极大极小搜索、记忆化、alpha-beta 剪枝，以及后两者怎样合用才不出错。
lesson-stake-problem = 求最佳落子和最终的分差
lesson-stake-rules = 玩家 0 和玩家 1 轮流在空格落子，填满后各自的得分是自己最大连通块的大小。分差 = 自己的得分 − 对方的得分，双方都走最优。
lesson-stake-format = 棋盘至多 8×8，有 1 到 10 个空格。双方棋子一样多时轮到玩家 0，否则轮到玩家 1。输出最佳落子 `(行,列)` 和当前玩家的分差；并列时取行号最小的，再取列号最小的。
lesson-position = { $count ->
        [1] { $empty } 个空格
       *[other] 共 { $count } 组数据，这是第一组
    }
lesson-to-move = 轮到玩家 { $player }
lesson-scores = { $line }，得分 { $zero } 比 { $one }
lesson-score = 算得分：求最大连通块
lesson-score-idea = 只看上下左右，斜着相邻不算连通。每个连通块数一遍，取最大的。
lesson-minimax-title = 我的分差，就是你的分差的相反数
lesson-minimax-value = 每个数都是“轮到谁，就是谁的分差”：蓝色是玩家 0，橙色是玩家 1。
lesson-minimax-negate = 我走完就轮到你，所以把你的数取反，才是我的。
lesson-minimax-choose = 再从中挑最大的：
lesson-minimax-tree = 自下而上：先取反，再取最大
lesson-minimax-moral = 调用一次 dfs 算一个结点。k 个空格有 k! 种下法，每一种都要下到底。
lesson-from-zero = “`best` 的初值设成 0”
lesson-from-zero-why = 落后的一方也必须落子，他最好的分差是负数。初值设成 0，就把所有输棋都算成了平局。初值应当是 `-INF`。
lesson-memo-title = 顺序不同，局面相同
lesson-memo-idea = 玩家 0 的两步换个先后，得到的是同一个局面。第一次算出来就记下，第二次直接查表。
lesson-key = 手算一个三进制状态
lesson-key-idea = 开始时的每个空格对应一位：仍是空格记 0，归玩家 0 记 1，归玩家 1 记 2。
lesson-key-cell = 格子
lesson-key-stone = 棋子
lesson-key-digit = 数位
lesson-key-weight = 位权
lesson-key-size = 10 个空格至多 3¹⁰ = 59049 种状态，开一个数组就够。轮到谁可以由各位推出，不用另记。
lesson-memo-tree = 同一个 key（#）第二次出现，直接查表
lesson-memo-moral = 下法有 k! 种，局面却不到 3^k 个。
lesson-no-owner = “每格用一个二进制位就够”
lesson-no-owner-why = 一个二进制位只能记“填没填”，记不了“是谁填的”。a → b 和 b → a 是两个不同的局面，却成了同一个状态。
lesson-cut = 手算一次剪枝
lesson-cut-first = 先把 a 搜完：玩家 0 能得到分差 { $alpha }，这就是他的保底。
lesson-cut-second = 再试 b：玩家 1 的第一种应法，就让玩家 0 至多得到 { $reply }。
lesson-cut-third = 这不比保底的 { $alpha } 好，玩家 0 不会选 b，其余应法不用再看。
lesson-window = 往下传两个数：alpha 和 beta
lesson-window-alpha = `alpha` 是我的保底：我在别处已经能拿到这么多，不超过它的结果对我没用。
lesson-window-beta = `beta` 是我的封顶：你在别处已经能把我压到这么多。一旦 `best >= beta`，你就没有理由让我走到这里，可以停了。
lesson-window-negate = 换人时两个数取反并对调：你的窗口是 `(-beta, -alpha)`，其中 `alpha` 要先和 `best` 取较大值。
lesson-window-here = 回看刚才的剪枝：玩家 0 的 `alpha = { $alpha }`，所以走 b 之后玩家 1 的 `beta = { $beta }`。第一种应法就得到 `best = { $best }`，达到了 `beta`，剪枝。
lesson-alpha-beta-tree = 剪枝之后，很多结点只知道一个界：≥ 或 ≤
lesson-alpha-beta-moral = 这个程序没有用记忆化。好棋试得越早，剪掉的就越多。
lesson-bound = 界不是值
lesson-bound-cut = 剪枝时
lesson-bound-whole = 全部搜完时
lesson-bound-idea = 走 b 之后，搜索提前停下，返回了 { $bound }。它的意思只是“玩家 1 至少得 { $bound }”。真正的分差是 { $margin }，就藏在被剪掉的应法里。这个界足以否定 b，却未必能回答下一次询问。
lesson-twice = 同一个局面，两次问的不是一回事
lesson-twice-first = 第一次 `beta = { $beta }`：有一步能得 { $bound }，于是剪枝并返回 { $bound }，意思是“至少 { $bound }”。
lesson-twice-second = 第二次 `alpha = { $alpha }`，问的是“能不能超过 { $alpha }”。能，真正的分差是 { $margin }。可要是把界当成值，查表只会得到 { $bound }，更好的那一步就丢了。
lesson-stale = “直接加上 `memo[key] = best`”
lesson-stale-why = alpha-beta 是对的，记忆化也是对的，这样拼在一起却错了：存进去的是界，取出来却当成了值。它在多数局面上碰巧正确，只测几组数据很难发现。
lesson-both-title = 知道多少记多少：分别存下界和上界
lesson-both-idea = 只有 `lower >= beta`、`upper <= alpha` 或 `lower == upper` 时才能查表返回，否则要重新搜。
lesson-both-result = 搜索的结果
lesson-both-known = 说明
lesson-both-store = 记下
lesson-both-margin = 分差 { $sign } `best`
lesson-both-tree = 剪枝剩下的结点里，记忆化又省掉一些
lesson-both-moral = alpha-beta 跳过“不必知道的”，记忆化跳过“已经知道的”。
lesson-stake-exercise-1 = 把第 3 步里的 `value > best` 改成 `value >= best`，为什么输出的落子甚至可能不是最优的？
lesson-stake-exercise-2 = 在根以下换一种顺序枚举空格，看看结点数怎样变化。为什么根结点必须保持先行后列的顺序？
lesson-stake-exercise-3 = 只在第一组数据之前清空记忆化数组，请构造一份含两组数据的输入让它出错。
