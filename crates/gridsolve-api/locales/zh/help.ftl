help-about = Mayan 游戏（NOIP 2011）、Move the Box 和 Stake Your Claim（POJ 3317）的精确求解器与工具箱
help-mayan = Mayan 游戏、Move the Box 与 Panel de Pon：清空有重力的三消棋盘
help-stake = Stake Your Claim：轮流填满棋盘，最大连通块更大的一方获胜
help-serve = 在浏览器中游玩、编辑和分析两种游戏
help-serve-after =
    示例：
      gridsolve serve --port 8080 --no-open
help-join = 把若干求解日志中的结论并入同一局面的另一份日志
help-join-after =
    示例：
      gridsolve join --into all.journal home.journal school.journal
help-join-into = 要并入的日志；不存在则新建
help-join-journals = 提供结论的日志
help-journal = 把耗时较多的已证结论记入此文件，并从其中已有的结论继续求解
help-completions = 输出 shell 的命令补全脚本
help-completions-after =
    示例：
      gridsolve completions bash > ~/.local/share/bash-completion/completions/gridsolve
help-shell = 哪一种 shell
help-about-after =
    示例：
      gridsolve a.cpp
      gridsolve mayan solve mayan.in
      gridsolve stake analyze position.txt

    退出码：0 全部求出，2 输入或用法有误，3 有搜索因达到限制而停止，130 被中断。
help-format-judge = 原题的输入格式
help-format-picture = 一行行画出格子，便于阅读
help-files = 输入文件，可含任意多组数据；省略或写 - 表示标准输入
help-format-panel-attack = Panel Attack 的谜题文件，用于 panel-de-pon 规则
help-input = 按此格式读入，不自动识别
help-cpu-auto = 处理器支持的最快指令集
help-cpu-portable = 不使用特殊指令
help-threads = 线程数 [默认：全部核心]
help-time-limit = 每组数据最多搜索多少秒
help-nodes = 每组数据最多搜索约多少个结点；单线程时每次都停在同一处
help-memory = 置换表的内存上限，如 64M 或 4G
help-cpu = 搜索所用的指令集
help-stats = 向 stderr 输出结点数、用时、每秒结点数和指令集
help-count = 生成多少个
help-seed = 相同的种子在任何机器上给出相同的输出 [默认：随机，并写到 stderr]
help-format = 输出格式 [默认：棋盘符合时用原题格式]
help-serve-port = 127.0.0.1 上的端口；0 表示任一空闲端口
help-serve-no-open = 只输出地址，不打开浏览器
help-serve-threads = 每次搜索的线程数 [默认：留一个核心给浏览器，其余全用]
help-serve-time-limit = 每次搜索最多多少秒
help-serve-memory = 所有搜索的置换表合计的内存上限，如 64M 或 4G
help-mayan-solve = 求字典序最小的解；对原题格式的输入，按原题格式输出
help-mayan-solve-after =
    示例：
      gridsolve mayan solve mayan.in
      gridsolve mayan solve --shortest --steps level.txt
help-mayan-hint = 只提示字典序最小的最短解的下一步
help-mayan-hint-after =
    示例：
      gridsolve mayan hint level.txt
help-mayan-analyze = 统计最短解的个数，评估难度，并列出仍能过关的第一步
help-mayan-analyze-after =
    示例：
      gridsolve mayan analyze --all level.txt
help-mayan-replay = 画出你自己的走法，并标出从哪一步起无法过关
help-mayan-replay-after =
    示例：
      gridsolve mayan replay --moves '2 1 right; 3 1 1; 3 0 left' level.txt
help-mayan-generate = 生成关卡，并证明其最短解恰为给定步数
help-mayan-generate-after =
    示例：
      gridsolve mayan generate --moves 5 --blocks 24 --unique --count 10 --seed 1
help-mayan-pack = 生成一套由易到难的关卡，每关的最短解不计顺序时唯一
help-mayan-pack-after =
    示例：
      gridsolve mayan pack --moves 2..6 --count 60 --seed 1 > pack.txt
      gridsolve mayan pack --inert 2 --format panel-attack > puzzles.json
help-mayan-show = 在终端中画出关卡，或输出 SVG
help-mayan-show-after =
    示例：
      gridsolve mayan show --svg level.txt > board.svg
help-mayan-rules = 规则：mayan、move-the-box 或 panel-de-pon [默认：图示中的 `rules:` 行，否则为 mayan]
help-mayan-settle = 先让悬空的方块落下、连成一线的方块消除，而不是拒绝该棋盘
help-mayan-bottom-up = 把图示的第一行（而不是最后一行）当作底部
help-mayan-max-moves = 允许的步数，代替输入中的步数
help-mayan-no-equal-swaps = 禁止交换两个同色方块
help-mayan-at-most = 允许提前清空：求不超过 n 步的字典序最小解
help-mayan-all = 列出全部最短解
help-json = 每组数据输出一个 JSON 对象
help-mayan-generate-moves = 最短解的步数
help-mayan-generate-blocks = 方块数 [默认：按步数选取]
help-mayan-generate-colours = 颜色数 [默认：按方块数选取]
help-mayan-generate-unique = 只生成最短解唯一的关卡
help-mayan-generate-rules = 规则：mayan、move-the-box 或 panel-de-pon [默认：mayan，或输出格式对应的规则]
help-mayan-generate-width = 列数，至多为 8 [默认值和最小值：规则本身的宽度]
help-mayan-generate-inert = 惰性方块（永不消除）的个数
help-mayan-pack-moves = 最短解步数的范围，含两端
help-mayan-pack-format = 输出格式 [默认：picture]
help-mayan-pack-json = 每个关卡输出一个 JSON 对象
help-mayan-shortest = 在限定步数内求字典序最小的最短解；没有步数限制时，搜到有结论为止
help-mayan-any = 尽快找出任意一个解，不保证最短
help-mayan-steps = 画出每一步和每次连锁消除
help-svg = { $game ->
       *[mayan] 把所有关卡画进一个 SVG 文件，样式与网页相同
        [stake] 把所有局面画进一个 SVG 文件，样式与网页相同
    }
help-mayan-replay-moves = 走法，每步为 x、y 和方向：1 或 right，-1 或 left，或 up
help-stake-solve = 求最佳落子及其分差；对原题格式的输入，按原题格式输出
help-stake-solve-after =
    示例：
      gridsolve stake solve stake.in
      gridsolve stake solve --at-least 1 position.txt
help-stake-play = 按指定的棋力（从入门到高手）选一步棋
help-stake-play-after =
    等级 8 若能及时证明最佳落子，就下这一步。不给 --time-limit 或 --nodes 时最多想一秒。

    示例：
      gridsolve stake play --time-limit 5 position.txt
      gridsolve stake play --level 3 --seed 7 --json position.txt
help-stake-play-level = 棋力；低于 8 时，同一个种子在任何机器上都给出同一步
help-stake-play-seed = 随机种子，用于在看起来一样好的落子之间取舍
help-stake-analyze = 给出每种落子的分差，以及双方的一条最优着法
help-stake-analyze-after =
    示例：
      gridsolve stake analyze position.txt
      gridsolve stake analyze --only 1,2 --only 3,0 --json position.txt
help-stake-generate = 生成合法局面：随机散布的，或对弈形成的
help-stake-generate-after =
    示例：
      gridsolve stake generate --size 8 --empty 10 --count 5 --seed 1
help-stake-drill = 生成练习局面：找出唯一能赢的落子
help-stake-drill-after =
    把输出交给 `gridsolve stake solve` 即可得到答案。

    示例：
      gridsolve stake drill --difficulty 2 --count 5 --seed 1
help-stake-drill-difficulty = 找出这步棋的难度
help-stake-drill-json = 每个局面输出一个 JSON 对象，含答案以及其他各步的反驳
help-stake-show = 在终端中画出局面，或输出 SVG
help-stake-show-after =
    示例：
      gridsolve stake show --svg position.txt > board.svg
help-stake-to-move = 轮到谁落子 [默认：按棋子数推断]
help-stake-only = 只分析这个落子；可重复给出多个
help-stake-style-mixed = 另外两种交替
help-stake-style-scattered = 棋子随机散布
help-stake-style-played = 像两位水平尚可的棋手下出的局面
help-stake-generate-size = 行数和列数
help-stake-generate-empty = 空格数
help-stake-generate-unique = 只保留最佳落子唯一的局面
help-stake-generate-style = 棋子的摆法
help-stake-at-least = 只问行棋方能否取得至少 T 的分差，并给出第一个能做到的落子
help-search-limits = 搜索限制
help-lang = 提示信息的语言：en 或 zh [默认：GRIDSOLVE_LANG；否则在终端里跟随系统]
