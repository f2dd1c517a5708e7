help-contest-report = 给程序评分，找出错误的原因，并在源文件旁边生成报告
help-contest-report-after =
    `report` 可以省略；在 Windows 上，也可以直接把文件拖到 gridsolve.exe 上。

    示例：
      gridsolve a.cpp
      gridsolve a.cpp test3.in

    退出码：0 通过，1 未通过，2 程序无法编译或启动，130 被中断。
help-contest-report-files = 任意一道题的源文件，以及要先测的 .in 文件；也可以是全班的文件夹
help-contest-report-open = 用浏览器打开报告
help-contest-stress-lenient = 忽略官方数据不会卡的错误
help-contest-stress = 对拍：用生成的数据测试程序，缩小并解释出错的数据
help-contest-stress-after =
    示例：
      gridsolve { $game } stress -- solution.cpp
      gridsolve { $game } stress --sanitize -- solution.cpp
      gridsolve { $game } stress --file-io { $game } --duration 60 -- ./solution

    环境变量 CC、CXX、CFLAGS 和 CXXFLAGS 可指定编译器和编译选项。
    退出码：0 通过，1 未通过，2 程序无法编译或启动，130 被中断。
help-contest-command = 程序及其参数，或一个 C、C++、Pascal、Java、Rust、Python 源文件；不经过 shell。其中的 .in 文件会最先用来测试
help-contest-duration = 用生成的数据对拍多少秒（按 CPU 用时计）
help-contest-timeout = 每次运行的 CPU 时限 [默认：原题时限 { $game ->
        [mayan] 3
       *[stake] 2
    } 秒]
help-contest-memory-limit = 每次运行的内存限制（含栈空间），如 256M [默认：128M]
help-contest-file-io = 文件读写：程序在临时目录中读 NAME.in、写 NAME.out
help-contest-no-suspects = 不在 C 或 C++ 代码里查找出错的行，这一步可能需要半分钟
help-contest-sanitize = 用 AddressSanitizer 和 UBSan 编译 C 或 C++，指出越界等错误所在的行
help-contest-stress-seed = 同一版本中，相同的种子在任何机器上给出相同的数据 [默认：随机，并随结果输出]
help-contest-save = 把出错的输入存入此文件 [默认：{ $game }-failure.in]
help-contest-stress-json = 把结果输出为一个 JSON 对象
help-contest-explain = 依次用各种课堂方法求解，展示每一步剪枝的效果
help-contest-explain-after =
    示例：
      gridsolve { $game } explain
      gridsolve { $game } explain --html { $game }.html
      gridsolve { $game } explain --time-limit 60 { $game }.in
help-contest-explain-file = 符合原题数据范围的输入 [默认：管道输入，没有则用内置的例子]
help-contest-explain-time-limit = 每种方法最多运行多少秒
help-contest-explain-html = 同时生成可投影的课件：单个网页，含图解和 C++ 程序
help-contest-explain-json = 每种方法输出一个 JSON 对象
help-contest-check = 作为 testlib、Kattis 或 LemonLime 的检查器评判一份输出，并指出错在哪里
help-contest-check-after =
    示例：
      gridsolve { $game } check { $game }1.in my.out { $game }1.out

    LemonLime 的参数：INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE
    退出码：0 正确，1 答案错误，2 输出格式错误，3 输入、答案文件或用法有误。
help-contest-check-input = 测试点的输入
help-contest-check-output = 选手的输出；- 表示标准输入
help-contest-check-answer = 标准答案，同样会被检查 [默认：直接求解]
help-contest-check-report = 把评测信息写入此文件
help-contest-check-appes = 按 testlib 的 XML 格式写该文件
help-contest-check-kattis = 参数为 INPUT ANSWER FEEDBACK_DIR，从标准输入读选手输出，退出码为 42 或 43
help-contest-ignored = 供 Polygon 传入，不影响结果
help-contest-validate = 校验输入文件是否严格符合题面的格式和数据范围
help-contest-validate-after =
    示例：
      gridsolve { $game } validate { $game }1.in { $game }2.in

    退出码：0 全部合法，3 不合法。
help-contest-validate-files = 输入文件；省略或写 - 表示标准输入
help-contest-validate-kattis = 合法时退出码为 42，否则为 43，代替 0 和 3
help-contest-validate-overview = 供 Polygon 传入，写出一个空文件
help-contest-tests = 生成一套带答案的测试数据，能卡掉已知的错误写法
help-contest-tests-after =
    示例：
      gridsolve { $game } tests data --seed 1
help-contest-dir = 写入的目录，不存在则创建
help-contest-count = 恰好生成这么多测试点 [默认：20 个，再为它们放过的错误写法补上测试点]
help-contest-tests-seed = 同一版本中，相同的种子在任何机器上给出相同的文件 [默认：随机，并写到 stderr]
help-contest-lenient = 宽松数据：只用网上常见的 AC 写法也能通过的测试点
help-contest-force = 直接覆盖文件，不把原来的内容加编号保留
help-contest-layout = 文件的命名方式
help-contest-layout-flat = { $game }1.in、{ $game }1.out 等，不含时空限制；上传 OJ 请用 `package`
help-contest-layout-kattis = data/sample 和 data/secret，扩展名为 .in 和 .ans
help-contest-grade = 评测全班的程序，给出每人的得分和诊断
help-contest-grade-after =
    示例：
      gridsolve { $game } grade --csv marks.csv --reports reports class
      gridsolve { $game } grade --tests data --file-io { $game } class

    程序以你的权限运行，没有沙箱。
help-contest-grade-folder = 一个目录，其中每名学生一个源文件、zip 或子目录
help-contest-grade-tests = 存放 .in 文件的目录，旁边的答案文件会被核对 [默认：`tests` 生成的数据]
help-contest-grade-seed = 默认数据的种子
help-contest-grade-csv = 同时把成绩写入此文件，可用 Excel 打开
help-contest-grade-reports = 在此目录中为每名学生写一份报告，并附上报告提到的测试点
help-contest-grade-json = 每名学生输出一个 JSON 对象
help-contest-grade-threads = 同时评测几个程序 [默认：全部核心]
help-contest-package = 为 OJ 打包整道题：数据、时空限制、题面、校验器、标程和错解
help-contest-package-after =
    示例：
      gridsolve { $game } package { $game } --for icpc
      gridsolve { $game } package upload --for luogu --lenient --seed 1
help-contest-package-time-limit = 题目的时限 [默认：原题时限 { $game ->
        [mayan] 3
       *[stake] 2
    }]
help-contest-package-memory-limit = 题目的内存限制，如 256M [默认：128M]
help-contest-for = 目标 OJ
help-contest-for-icpc = ICPC 题目包，用于 Kattis 和 DOMjudge
help-contest-for-hydro = 可整体导入 Hydro 和 HUSTOJ 的 zip
help-contest-for-luogu = 带 config.yml 的洛谷数据包，也可用于 SYZOJ
help-contest-for-uoj = 带 problem.conf 的 UOJ 数据包
help-contest-for-qduoj = 由 1.in、1.out 等组成的青岛大学 OJ 数据包
