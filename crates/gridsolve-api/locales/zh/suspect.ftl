suspect-checking = 正在查找出错的行：检查数组下标和初始值
suspect-trying = 正在查找出错的行：尝试 { $edits } 种小修改
suspect-verifying = 正在查找出错的行：测试修改后的副本

## What the checks have seen

suspect-bad-index = 数组越界：有一次运行到这里时，下标 `{ $subscript }` 是 { $index }，而 `{ $array }` 的下标只能是 0 到 { $last }。
suspect-empty-array = 数组越界：有一次运行到这里时，下标 `{ $subscript }` 是 { $index }，而 `{ $array }` 是空的。
suspect-size = `{ $name }` 的大小是在这里定的，有一次运行时下标 { $index } 超出了这个大小。
suspect-bad-fill = 数组越界：有一次运行到这里时，向 `{ $array }` 写入了 { $bytes } 字节，而那里只有 { $room } 字节。
suspect-uninitialised = `{ $name }` 没有初始化，内存里原来的值不同，程序的结果就不同。
suspect-no-return = `{ $name }` 运行到结尾也没有 `return`。开 `-O2` 时，这可能导致运行错误或死循环。
suspect-endless-loop = 在出错的数据上，这个循环跑了 { $rounds } 轮还没有结束。
suspect-endless-recursion = 在出错的数据上，`{ $name }` 越调用越深，直到栈溢出。
suspect-crash = 在出错的数据上，程序崩溃前最后开始执行的是这条语句。
suspect-division = 在出错的数据上，发生除以零之前最后开始执行的是这条语句。

## An edit that has passed the tests

suspect-verified = { $remark }按所示修改后，程序通过了全部 { $tests } 个测试。
suspect-remark-change = 这一行可能写错了。
suspect-remark-insert = 这里可能少了一条语句。
suspect-remark-undo = 改过的值可能需要在这里还原。
suspect-remark-move = 这条语句可能放错了位置。
suspect-remark-reset = `{ $name }` 在这里还留着之前的值。
suspect-remark-localise = `{ $name }` 是全局变量，每次调用用的都是同一份。
suspect-remark-enlarge = 程序访问 `{ $name }` 时越界了。
suspect-remark-snapshot = 循环还在判断 `{ $name }`，这里就把其中的格子清零了，后面的判断看不到原来的值。
suspect-remark-print = 这条语句输出了答案以外的内容。
suspect-also-prints = 这条语句也有输出，第 { $line } 行的修改把它一并删掉了。
suspect-also-edited = 第 { $line } 行的修改也改动了这一行。
suspect-declared = 第 { $line } 行的修改涉及 `{ $name }`，它是在这里定义的。

## An edit that has passed only small cases

suspect-lead = 把这里稍作改动后，试过的小数据程序都答对了。
suspect-speed-lead = 把这里稍作改动后，试过的小数据仍然都答对了，其中一些的计算量还减少了。
suspect-partial-lead = 把这里稍作改动后，原来答错的 { $failing } 个小数据中有 { $mended } 个答对了，但还不是全部。

## The compiler's warnings

suspect-warning = 编译器警告：{ $meaning }。
suspect-warning-assignment = 条件里的 `=` 是赋值，比较要用 `==`
suspect-warning-precedence = 这里运算符的优先级可能和你想的不一样，请加上括号
suspect-warning-empty-body = 条件后面紧跟着 `;`，这条语句什么也不做
suspect-warning-dangling-else = 这里的 `else` 和最近的 `if` 配对，与缩进无关
suspect-warning-sizeof = 这里的 `sizeof` 得到的是指针的大小，不是整个数组的
suspect-warning-memset = `memset` 的参数先是值，后是字节数，而不是元素个数
suspect-warning-no-effect = 这里算出的结果没有被用到
suspect-warning-format = 这里的格式串和参数对不上
suspect-warning-uninitialised = 这里用到了还没有赋值的变量
suspect-warning-sequence = 这个表达式既修改又使用同一个变量，先后顺序不确定
suspect-warning-overflow = 这里的数超出了它的类型能表示的范围
suspect-warning-constant-test = 这个比较的结果永远不变
suspect-warning-bounds = 这一行会越界访问数组
