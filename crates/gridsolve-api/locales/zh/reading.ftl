reading-on-line = 第 { $line } 行：{ $problem }
reading-output-skipped = 从这里到末尾是样例输出，已跳过
reading-with-remedy = { $problem }；{ $remedy }
reading-with-note =
    { $problem }
    { $note }

## Each remedy, in terms of a flag of the command line and of a control of the page.

reading-flag-settle = 如果这正是你要的棋盘，--settle 会先让方块掉落并消除，但那就成了另一个关卡
reading-flag-bottom-up = 棋盘像是上下颠倒了：--bottom-up 会把第一行当作最底层
reading-flag-top-down = 最后一行才像是最底层：请去掉 --bottom-up
reading-flag-to-move = 可用 --to-move 指明轮到谁走
reading-flag-picture-format = 如果这是字符画格式的一行，请加上 --input picture
reading-flag-move-the-box = 如果棋盘有 7 列，请加上 --rules move-the-box
reading-flag-mayan = 这像是 Mayan 游戏的关卡，请用 `gridsolve mayan` 读入
reading-flag-stake = 这像是 Stake 的局面，请用 `gridsolve stake` 读入
reading-control-settle = 如果这正是你要的棋盘，可以先让方块掉落并消除，但那就成了另一个关卡
reading-control-bottom-up = 棋盘像是上下颠倒了：可以改为自下而上读入
reading-control-top-down = 最后一行才像是最底层：请改为自上而下读入
reading-control-to-move = 请选择轮到谁走
reading-control-picture-format = 如果这是字符画格式的一行，请选择“字符画”
reading-control-move-the-box = 如果棋盘有 7 列，请选择 Move the Box 规则
reading-control-mayan = 这像是 Mayan 游戏的关卡：请切换到 Mayan 再打开
reading-control-stake = 这像是 Stake 的局面：请切换到 Stake 再打开
