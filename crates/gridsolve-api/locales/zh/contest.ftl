contest-cannot-write = 无法写入 { $file }：{ $why }
contest-is-input = 没有写入 { $file }，因为它就是输入文件 { $input }；请换一个文件名
contest-is-test = 没有写入 { $file }，因为它是测试点的文件；INPUT OUTPUT ANSWER 之后的文件用来写评测信息，请一次只检查一个测试点
contest-is-link = { $file } 是符号链接，不会通过它写入；请删除它，或换一个文件名
contest-kept = { $file } 原来的内容已保留在 { $kept }。
contest-kept-set = 有 { $count } 个文件原来的内容不同，已加上编号保留，如 { $example }。
contest-too-many-for-hydro = 各测试点的时限之和超过 { $seconds } 秒时，Hydro 会取消所有提交，而这不够 { $count } 个测试点使用；请调小 --count 或 --time-limit
contest-uoj-whole-seconds = UOJ 的时限必须是整数秒
contest-time-limit-range = 应为 0.1 到 60 秒，至多三位小数
contest-whole-megabytes = 应为整数个 MB，如 256
contest-right = 输出正确
contest-check-usage = 参数应为 INPUT OUTPUT [ANSWER [REPORT [-appes]]]，或 INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE，或 --kattis INPUT ANSWER FEEDBACK_DIR
contest-one-standard-input = 只能有一个文件是标准输入
contest-wrong-answer-file = 答案文件 { $file } 有误：{ $why }
contest-and = ；并且
contest-check-fits =
    { $failure }
    这份输出符合一种已知的错误写法：{ $fault }。
contest-valid = { $file } 合法
contest-tiny-memory = 至少应为 1M
contest-file-stem = 应为不带目录和扩展名的名字，如 `mayan`
contest-puzzle = { $blocks } 个方块，要求 { $moves } 步清空：
contest-position = 第 { $number } 个局面，轮到玩家 { $player }：
contest-programs-line = 程序输出的走法，按规则走出来是这样：
contest-answers-line = 程序漏掉了下面的走法：
contest-imitated = 而按程序的写法，得到的是：
contest-imitated-empty = 而按程序的写法，棋盘被清空了。
contest-after-answer = 第 { $number } 个局面，正确落子之后双方都走最优，{ $line }：
contest-after-program = 程序的落子之后双方都走最优，{ $line }：
contest-groups = 方括号内是最大连通块：玩家 0 有 { $zero } 格，玩家 1 有 { $one } 格。
contest-cost = 单次运行的 CPU 用时至多 { $seconds } 秒，内存至多 { $megabytes } MB。
contest-passed = 对拍通过
contest-passed-cases = { $passed }，共 { $cases } 次（种子 { $seed }）。
contest-failed = 第 { $cases } 次对拍未通过（种子 { $seed }）：{ $verdict }
contest-link = 运行 `gridsolve serve` 后打开下面的链接，可以逐步查看：
contest-saved = 输入已保存到 { $file }。
contest-nothing = （无输出）
contest-expected = 正确答案
contest-got = 程序输出
contest-sentence = { $text }。
contest-leaks = 每个局面单独运行都正确，说明多测没有清空。
contest-answers-fit = 程序的全部输出都符合以下已知的错误写法：
contest-costs-nothing = 这个问题不扣分：只有在题面的几种常见理解答案不同的数据上才会暴露，而官方数据里没有这种情况。
contest-readings = 程序还有下面这些与题面不符的写法，不过官方数据不卡它们，不会因此扣分：
contest-other-failure = 另一份数据也没有通过（{ $verdict }）：{ $failure }。
contest-suspect = 第 { $line } 行：
contest-test-past-limits = { $file } 不符合题目的数据范围，正确的程序也可能通不过：{ $why }
contest-sanitizer = Sanitizer 报告：{ $error }
contest-stderr = stderr 的最后几行：
contest-searching = 已对拍 { $cases } 次
contest-scoring = 正在评分：已测 { $tests } 个测试点
contest-shrinking = 正在缩小反例
contest-diagnosing = 正在查找原因
contest-interrupted = 已中断，此前已对拍 { $cases } 次（种子 { $seed }）。
contest-hint-file-io = 如果程序用文件 { $game }.in 和 { $game }.out 读写，请加上 --file-io { $game }
contest-wrote-tests = 已把 { $count } 个测试点及答案写入 { $folder }：
contest-catches = 各种错误写法会被哪些测试点卡掉：
contest-caught-together = 没有单个测试点能全部卡掉，但每种写法都过不了整套数据
contest-caught-by-none = 无
contest-strength = gridsolve 能模拟的 { $all } 个错误程序中，这套数据卡掉了 { $caught } 个。
contest-strict = 这套数据是严格的。网上多数能 AC 的题解会丢分，因为它们{ $game ->
        [mayan] 不交换同色方块，或允许提前清空
       *[stake] 把 alpha-beta 的上下界当作精确值记忆化
    }；加 --lenient 可生成它们也能通过的数据。
contest-lenient = 这套数据是宽松的：{ $game ->
        [mayan] 对题面的几种常见理解得到的答案相同
       *[stake] 把 alpha-beta 的上下界当作精确值的几种常见写法也能通过
    }。
contest-weak = 测试点太少，可能放过 { $missed } 个错误程序；请调大 --count，或去掉它以自动补足
contest-wrote-package = 已把题目写入 { $folder }：{ $count } 个测试点，时限 { $seconds } 秒，内存 { $megabytes } MB，另有题面、数据校验器、标程和错解。
contest-next-icpc = 可用 `verifyproblem { $folder }` 检查，或把目录内容打成 zip 导入 DOMjudge。
contest-next-hydro = 请在题库中选择“从 Hydro 导入”，上传 { $zip }。
contest-next-upload = 请把 { $zip } 作为题目数据上传，并把 problem_zh.md 或 problem_en.md 粘贴为题面。
contest-next-qduoj = 请把 { $zip } 作为测试数据上传，把 problem_zh.md 或 problem_en.md 粘贴为题目描述，并把限制设为 { $seconds } 秒、{ $megabytes } MB。
contest-short-name = 这种格式要求目录名只含 a-z 和 0-9，如 `{ $game }`
