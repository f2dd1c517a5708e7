## Files that cannot be run

grade-cause = { $file } { $cause }
grade-archive = 是 gridsolve 打不开的压缩包，请先解压，或改交 zip
grade-document = 是文档或图片，不是源文件
grade-binary = 是编译好的程序，只有源文件才能评测
grade-no-source = 不是 C、C++、Pascal、Java、Rust 或 Python 源文件
grade-empty-file = 是空文件
grade-unreadable = 无法读取：{ $why }
grade-too-deep = 外面的文件夹和压缩包超过了 { $levels } 层
grade-source-too-large = 超过 { $megabytes } MB，作为源文件太大了
grade-zip-too-large = 没有解压：每名学生的 zip 至多含 { $files } 个文件，其中的源文件和 zip 合计至多 { $megabytes } MB
grade-zip-password = 有密码，请先手动解压
grade-zip-damaged = 已损坏，或不是普通的 zip，请试着手动解压
grade-more-files = 另外 { $count } 个文件

## Which source counts

grade-not-handed-in = 未提交
grade-nothing = 没有找到任何文件
grade-other-problem = { $files } 是另一道题的程序
grade-not-recognised = { $files } 看起来不是这道题的程序
grade-doubtful = 按 { $file } 计分，但看不出它是不是这道题的程序
grade-saved-as-text = { $file } 已当作源文件评测，但文件名多了 .txt，正式比赛会算作未提交
grade-counted = 按 { $file } 计分，不计 { $others }，因为前者{ $reason }
grade-by-evidence = 的名字或代码更符合题目
grade-by-ending = 的扩展名正确
grade-by-depth = 所在的文件夹层数更少
grade-by-age = 的修改时间更晚
grade-by-order = 按名字排在前面
grade-comma = 、

## What has cost points

grade-not-built = 编译错误：{ $error }
grade-with-right-files = 文件读写改对之后能得 { $points } 分
grade-known-fault = 已知错误：{ $fault }
grade-on-tests = { $count ->
        [1] 测试点 { $number }（{ $name }）{ $verdict }：{ $failure }
       *[other] 测试点 { $numbers } { $verdict }；其中测试点 { $number }（{ $name }）：{ $failure }
    }

## The terminal

grade-class = 正在评测 { $folder } 里的 { $count } 名学生，可能需要几分钟。
grade-marked = 分数已经算完，正在为每份程序查找原因、写报告。按 Ctrl-C 可以跳过这一步，成绩表照样保存。
grade-making-tests = 正在生成测试数据
grade-marking = { $problem }：评测
grade-reporting = { $problem }：写报告
grade-legend = { "." } 通过，WA 答案错误，PE 格式错误，RE 运行时错误，TLE 超时，MLE 内存超限，OLE 输出超限，CE 未能编译，- 没有可评测的程序
grade-tests-unwritten = 这些测试点没有保存到磁盘。加上 --reports DIR，可为每名学生写一份报告，并附上提到的测试点。
grade-sheet-unfinished = 还有程序没有评测完，因此没有写入 { $file }
grade-wrote-reports = 每名学生的报告已保存到 { $folder }。
grade-some-reports = 报告已保存到 { $folder }，没来得及完成的只有成绩表里的内容。
grade-reports-among-work = { $folder } 里有学生提交的文件，请为报告另选一个目录

## Tables and pages

grade-name-marks = 成绩
grade-name-reports = 报告
grade-student = 学生
grade-file = 文件
grade-score = 得分
grade-total = 总分
grade-seconds = 用时/秒
grade-megabytes = 内存/MB
grade-diagnosis = 诊断
grade-title = { $class } 成绩表
grade-summary = 共 { $count } 人，满分 { $full }，平均 { $average } 分。
grade-open-sheet = 用 Excel 打开
grade-open-report = 报告
grade-about-tests = 测试点由 gridsolve 仿照比赛数据生成，用时以这台电脑为准。每个带编号的方格是一个测试点：绿色通过，红色输出有误，紫色运行时错误，蓝色超出限制。
grade-about-reports = “{ $folder }”里每名学生各有一个文件夹，内有本人的报告和报告提到的测试点，不含别人的成绩，可以直接发给学生。
grade-about-score = 这些是评测全班时所用的测试点，用时以评测用的电脑为准。
grade-points = { $points } 分
grade-hand-in = 请提交源文件本身，文件名如 mayan.cpp 或 stake.cpp，也可以放在 zip 里。
grade-test-beside = 测试点 { $number }（{ $verdict }）的输入是本页旁边的 `{ $stem }.in`，答案是 `{ $stem }.out`。
