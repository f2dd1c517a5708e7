## The library's errors. Their English is the library's own `Display`.
##
## An id is `error-`, the type's serde tag and the variant. The fields are the variant's, or `$value` if it has no name.
## Each message may also use the limits that src/wording/errors.rs lists.

error-read-unexpected = 此处应为{ $expected }，却读到{ $found }
error-read-empty = 应为{ $expected }，但输入是空的
error-read-ended-early = 应为{ $expected }，但输入到此结束
error-read-binary = 应为文本，却读到{ $found }；这像是一个二进制文件
error-read-long-line = 一行最多 { $most } 字节，这一行太长了
error-read-unreadable = 无法读取：{ $reason }
error-read-second-case = 应当只有一组数据，但第二组从这里开始
error-read-no-case = 应当有一组数据，但一组也没有
error-read-expected-output = 从这里起像是样例输出，而不是下一组数据
error-read-joined-cells = 这一行的格子是分隔开的，所以每格只能有一个字符
error-read-joined-row = 其他行的格子是分隔开的，所以每格只能有一个字符
error-read-row-length = 这一行应有 { $expected } 格，却有 { $found } 格
error-read-split-case = 此处应为第 { $number } 列（共 { $of } 列），却读到行尾：步数要么单独占一行，要么与整个棋盘写在同一行
error-read-extra-column = 读完 { $columns } 列后本关卡应当结束，却又读到一列
error-read-tall-column = 此处应为结尾的 0：最多 { $most } 行
error-read-too-many-rows = 最多只能有 { $most } 行
error-read-too-many-columns = 最多只能有 { $most } 列
error-read-too-many-colours = 最多只能有 { $most } 种颜色，这里又多了一种
error-read-unknown-setting = 此处应为 `name:`、`rules:`、`moves:` 或棋盘的一行
error-read-repeated-setting = 一个关卡只能有一行 `{ $key }:`
error-read-unknown-rules = 此处应为 `mayan`、`move-the-box` 或 `panel-de-pon`
error-read-setting-below-rows = 此处应为棋盘的一行或空行；设置要写在所属关卡的棋盘上方
error-read-space-for-dot = 本关卡的其他空位都写作 `.`，这里却是空格
error-read-floating = 棋盘应当是静止的，但 { $value } 处的方块悬空
error-read-run = 棋盘应当是静止的，但 { $value } 处有三个或更多同色方块连成一线
error-read-board-as-read =
    读到的棋盘如下，其中只有 `.` 是空位：
    { $rows }
error-read-two-widths = 这个棋盘可能有 { $narrow } 列，算上右侧的空字段则有 { $wide } 列；请在棋盘的每个空位写上 `.`，以确定列数
error-read-zeros-and-dots = 这个关卡里既有 `.` 又有 `0`，`0` 可能是空位，也可能是一种颜色；请把空位都写成 `.`，这种颜色改用字母
error-read-count-or-block = 这个 { $count } 可能是步数，也可能是棋盘的最上一行；请写成 `moves: { $count }`，或在方块旁补上点号
error-read-spaces-as-cells = 这些空格可能是空位，也可能只是分隔符；请把空位写成 `.`，或去掉空格
error-read-long-file = 文件最多 { $most } 字节，这个文件太大了
error-read-bad-json = 此处不符合 Panel Attack 文件的 JSON 语法（{ $problem }）
error-read-wrong-value = 此处应为{ $expected }
error-read-missing-key = 这个对象缺少 `{ $key }` 键
error-read-no-puzzles = 应当有 Panel Attack 的谜题，但一个也没有
error-read-all-skipped = 这个文件里没有可用的谜题；第一个是 `{ $name }`：{ $why }
error-read-too-many-cells = 棋盘最多只能有 { $most } 格
error-read-extra-row = 此处应为棋盘大小或结尾的 0，却多出了一行
error-read-gap-or-row = 这一行可能是一整行空位，也可能只是间隔；请在空位写上 `.`
error-read-stone-counts = `0` 应与 `1` 一样多或多一个，实际分别有 { $zeros } 个和 { $ones } 个
error-read-title-skipped = 已跳过数据上方的这个标题
error-read-row-like-title = 已把这一行当作一行方块；如果它是标题，请在前面加上 `name:`
error-read-comment-like-row = 已把这一行当作注释跳过，但它看起来像棋盘的一行；`#` 不能表示格子
error-read-not-utf8 = 文件不是 UTF-8 编码，这个名称成了乱码；请另存为 UTF-8
error-read-puzzle-skipped = 已跳过 `{ $name }`：{ $why }

error-expected-level = 步数或字符画格式的棋盘
error-expected-move-count = 步数（1 到 { $most }）
error-expected-moves-left = 步数（0 到 { $most }）
error-expected-column = 第 { $number } 列（共 { $of } 列）
error-expected-colour = 颜色或结尾的 0（0 到 { $most } 的整数）
error-expected-closing-zero = 结束本列的数字 0（不能省略）
error-expected-end-after-columns = 行尾（已读完 { $columns } 列）
error-expected-rows = 棋盘的各行
error-expected-block = 字母、数字、`*` 或点号 `.`
error-expected-position = 棋盘大小或棋盘的各行
error-expected-size = 棋盘大小或结尾的 0（0 到 { $most } 的整数）
error-expected-end-after-size = 行尾（棋盘大小单独占一行）
error-expected-row = 第 { $number } 行（共 { $of } 行）
error-expected-stone = 字符 `0`、`1` 或 `.`
error-expected-player = 轮到的玩家（0 或 1）
error-expected-json-object = 用 `{"{ }"}` 括起的对象
error-expected-json-list = 用 `[ ]` 括起的列表
error-expected-json-text = 带引号的文本
error-expected-puzzle-version = 版本号 2 或 3
error-expected-stack-and-moves = 形如 `[stack, moves]` 的谜题
error-expected-move-limit = 步数（1 到 { $most }，0 表示不限）
error-expected-panel = 表示方块的数字（0 到 9）

error-out-of-scope-type = 它的类型是 `{ $name }`，而目前只支持 `moves`
error-out-of-scope-garbage = 它含有干扰方块（garbage），目前不支持

error-found-character = 字符 { $character }
error-found-invisible = 不可见字符 { $character }
error-found-bad-bytes = 不是 UTF-8 或 UTF-16 文本的字节
error-found-number = 数字 { $number }
error-found-huge-number = 一个过大的数
error-found-end-of-line = 行尾

error-mayan-board-size = 棋盘应有 1 到 { $max_columns } 列，每列至多 { $max_rows } 行
error-mayan-board-colour = 颜色应在 1 到 { $max_colours } 之间，实际为 { $value }
error-mayan-board-last-colour-with-inert = 有惰性方块时，颜色应在 1 到 { $max_colours_with_inert } 之间
error-mayan-board-floating = { error-read-floating }
error-mayan-board-run = { error-read-run }
error-mayan-move-no-block = 那里没有方块
error-mayan-move-off-board = 方块会移出棋盘
error-mayan-move-up-not-allowed = 只有 Move the Box 允许向上移动
error-mayan-move-nothing-above = 上方没有可以交换的方块
error-mayan-recipe-moves = 关卡的步数应在 1 到 { $max_moves } 之间
error-mayan-recipe-colours = 关卡的颜色数应在 1 到 { $max_colours } 之间
error-mayan-recipe-blocks = 这种规则下，关卡的方块数应在 3 到 { $most } 之间
error-mayan-recipe-width = 这种规则下，关卡的列数应在 { $least } 到 { $max_columns } 之间
error-mayan-recipe-inert = 棋盘只放得下 { $most } 个惰性方块
error-mayan-recipe-colours-with-inert = 有惰性方块的关卡至多有 { $max_colours_with_inert } 种颜色
error-mayan-recipe-too-few-blocks = 方块不够分给 { $colours } 种颜色，每种至少需要三个
error-mayan-generate-recipe = { $value }
error-mayan-generate-not-found = 没有找到这类新关卡，也可能并不存在；请减少步数，或改变方块数和颜色数
error-mayan-generate-stopped = 还没找到并证明一个关卡就停止了

error-stake-board-size = 棋盘应是有 1 到 { $max_cells } 格的矩形
error-stake-board-counts = { error-read-stone-counts }
error-stake-move-off-board = { $value } 不在棋盘上
error-stake-move-taken = { $value } 已有棋子
error-stake-recipe-size = 棋盘应有 1 到 { $max_cells } 格
error-stake-recipe-empty = 这种大小的局面应有 1 到 { $most } 个空格
error-stake-generate-recipe = { $value }
error-stake-generate-not-found = 没有找到最佳落子唯一的这类局面，也可能并不存在
error-stake-generate-stopped = 还没证明某个局面的最佳落子唯一就停止了

error-full-board = 棋盘已满，无处可下；最终玩家 0 得 { $zero } 分，玩家 1 得 { $one } 分
error-system = { $kind ->
        [NotFound] 文件或目录不存在
        [PermissionDenied] 没有权限
        [IsADirectory] 这是目录，不是文件
        [NotADirectory] 路径中有一段不是目录
        [AlreadyExists] 文件已存在
        [StorageFull] 磁盘已满
        [FileTooLarge] 文件太大
        [ReadOnlyFilesystem] 文件系统只读
       *[other] { $text }
    }
