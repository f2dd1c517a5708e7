## The frame of the help

usage-heading = 用法
usage-commands = 命令
usage-arguments = 参数
usage-options = 选项
usage-values-heading = 可选值：
usage-default = [默认：{ $value }]
usage-env = [环境变量：{ $variable }]
usage-help-short = 显示帮助（用 --help 查看详情）
usage-help-long = 显示帮助（用 -h 查看摘要）
usage-help = 显示帮助
usage-help-verb = 显示本帮助，或指定命令的帮助
usage-version = 显示版本

## Usage errors. In English, clap words these itself.

usage-refused-value = '{ $arg }' 的值 '{ $value }' 无效：{ $why }
usage-invalid-value = '{ $arg }' 的值 '{ $value }' 无效
usage-missing-value = '{ $arg }' 需要一个值
usage-unknown-argument = 无法识别参数 '{ $arg }'
usage-unknown-verb = 没有 '{ $verb }' 这个命令
usage-missing-verb = '{ $verb }' 后面需要一个命令
usage-missing-argument = 缺少必需的参数：{ $arg }
usage-repeated = 参数 '{ $arg }' 不能重复使用
usage-conflict = 参数 '{ $arg }' 不能与 '{ $other }' 同时使用
usage-not-text = 参数不是有效的 UTF-8 文本
usage-wrong = 参数有误
usage-values = [可选值：{ $values }]
usage-similar = 提示：是不是想用 '{ $similar }'？
usage-try-help = 用 '--help' 查看更多信息。
usage-expected-integer = 应为允许范围内的整数
usage-expected-range = 应为 { $least } 到 { $most } 之间的整数

## Values that the program parses itself

usage-expected-language = 应为 `en` 或 `zh`
usage-expected-lengths = 应为一个数，或从小到大的范围，如 2..6
usage-expected-seconds = 应为大于 0 的秒数
usage-expected-size = 应为 512K、64M 或 4G 这样的大小
usage-expected-move = 第 { $number } 步应写作 x、y 和方向（right、left 或 up），实际为 `{ $found }`
usage-expected-cell = 应为行号和列号，如 1,2
