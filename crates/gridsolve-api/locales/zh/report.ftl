report-problem = { $game ->
        [mayan] Mayan 游戏（NOIP 2011，洛谷 P1312）
       *[stake] Stake Your Claim（POJ 3317）
    }
report-testing = 正在评测 { $file }，题目是 { $problem }。最多需要一分钟，按 Ctrl-C 可以提前结束。
report-compiling = 正在编译
report-written = 报告已保存到 { $file }。
report-cannot-open = 无法打开浏览器，请自己打开 { $file }
report-press-enter = 按回车键关闭窗口。
report-no-source = 没有要评测的源文件；请把你的程序（如 a.cpp）和测试数据一起选中再拖过来。只想求出一份输入的答案，请运行 `gridsolve mayan solve 文件` 或 `gridsolve stake solve 文件`
report-unknown-file = { $file } 既不是源代码，也不是测试数据；请给出你要提交的那个文件，如 a.cpp（支持 C、C++、Pascal、Java、Rust 和 Python）
report-saved-as-text = { $file } 的文件名末尾多了 .txt，正式比赛会算作未提交；请把它去掉。看不到 .txt 时，先在文件夹的“查看”里勾选“文件扩展名”
report-archive = { $file } 是压缩包；请先解压，再把源文件或全班的文件夹拖过来
report-unknown-problem = gridsolve 只认识 Mayan 游戏和 Stake Your Claim 两道题，{ $file } 看起来都不是；如果确实是，请在文件名里加上 mayan 或 stake
report-title = { $file } 的评测报告
report-unscored = 评测被中断，还没有算出分数。
report-headline-passed = 通过，{ $points } 分：{ $tests } 个测试点全部正确。
report-headline-lucky = 这 { $tests } 个测试点得了 { $points } 分，但程序在另一份合法的数据上出错，评测机上可能就有这样的数据。
report-headline-failed = { $points } 分：{ $tests } 个测试点通过了 { $passed } 个。
report-headline-untried = 已得 { $points } 分：前 { $run } 个测试点通过了 { $passed } 个。它们用时太长，剩下的 { $untried } 个没有再测。
report-headline-files = 文件读写不对，交上去会是 0 分。按程序自己的文件名来测，能得 { $points } 分。
report-not-built = 编译没有通过，无法评测。
report-interrupted = 评测被提前中断，下面只是到那时为止发现的问题。
report-given-failed = 你给的测试数据没有通过，下面的出错数据就来自它。
report-given-passed = 你给的 { $count } 份测试数据已通过。
report-uses-files = 程序读 { $game }.in、写 { $game }.out，符合现场比赛的要求。交到洛谷或 POJ 时，要改用标准输入输出。
report-untried = 未测
report-about-score = 测试点由 gridsolve 仿照比赛数据生成，从小到大排列，用时以这台电脑为准。评测机给的分数可能有出入。
report-files = 评测机找不到它的文件
report-what = 错在哪里
report-compiler-log = 编译器的原话
report-suspects = 重点检查这几行
report-line = 第 { $line } 行
report-edit = 修改如下：
report-case = 找到的最小出错数据
report-input = 输入
report-expected = 正确答案
report-got = 你的输出
report-others = 还有别的问题
report-show-case = 查看这份数据
report-harmless = 不扣分的问题
report-show-harmless = 查看程序与题面不一致的那份数据
report-start = 初始局面
report-no-solution = 这个棋盘无法恰好用 { $moves } 步清空
report-right-line = 正确答案的每一步
report-your-line = 你输出的走法，按规则实际走出来是这样
report-clears = 消除 { $blocks } 个方块
report-left = { $blocks ->
        [0] 棋盘已清空
       *[other] 还剩 { $blocks } 个方块
    }
report-misplayed = 这种错误写法会算错的一步
report-by-rules = 正确的结果
report-by-fault = 错误写法的结果
report-position = 下面是输入中的第 { $number } 个局面，轮到玩家 { $player }。阴影是双方各自的最大连通块。
report-right-move = 正确的落子，之后双方都走最优
report-your-move = 你的落子，之后双方都走最优
report-stone = 第 { $number } 手：玩家 { $player } 下 { $cell }
report-margin = 终局时玩家 { $player } 的最大连通块有 { $own } 格，对方有 { $other } 格，分差是 { $margin }。
report-next = 接下来怎么做
report-next-first-error = 先改第一个错误，后面的错误往往会跟着消失。
report-next-files = 交到洛谷或 POJ：删掉打开文件的那几行。参加现场比赛：文件名必须正好是 `{ $game }.in` 和 `{ $game }.out`。
report-next-suspect = 先看第 { $line } 行，想明白它为什么可疑，再动手改。
report-next-trace = 用上面的输入运行你的程序，{ $game ->
        [mayan] 让它每走一步就输出棋盘，和图对比，找出最早不一样的那一步。
       *[stake] 让它输出每个终局的棋盘和双方得分，再输出每种第一手的分差，和图对比。
    }
report-next-loop = 用上面的输入运行你的程序，在每个循环和递归函数里加一句输出，看是哪一个停不下来。
report-next-output = 用上面的输入运行你的程序，和正确答案逐字对比。除了答案什么都不能输出，提示语和调试信息都要删掉。
report-next-crash = 用上面的输入调试你的程序。检查每个数组是否比用到的最大下标大，每个有返回值的函数是否都写了 return。
report-next-prune = 一次加一种剪枝。每种剪枝的代码都在课件里：打开 gridsolve 压缩包里的 `lessons/{ $game }.zh.html`，或者运行 `gridsolve { $game } explain --html lesson.html` 生成一份。
report-next-again = 保存文件，再把它拖到 gridsolve 上。
report-next-submit = 可以提交了。如果评测机还是扣分，就下载没过的测试点，把它的 `.in` 文件和源文件一起拖到 gridsolve 上。
report-source = 你的代码
