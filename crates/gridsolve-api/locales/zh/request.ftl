request-bad-json = 请求有误：{ $why }
request-bad-query = 请求的参数有误：{ $why }
request-too-large = 内容不能超过 { $mebibytes } MiB
request-too-many-cases = 数据不能超过 { $most } 组
request-illegal-move = 第 { $number } 步不合法：{ $why }
request-no-move-left = 步数已用完
request-too-narrow = { $rules } 规则的棋盘至少应有 { $least } 列
request-not-found = { $path } 不存在
request-failed = 处理这个请求时 gridsolve 自身出了错，请反馈这个问题

## The server

request-wrong-method = API 应使用 POST，网页应使用 GET
request-foreign-host = Host 应为 127.0.0.1 或 localhost
request-foreign-origin = Origin 应为本服务器自己的网页
request-busy = 同时进行的搜索太多（最多 { $most } 个），请先停止一个
request-no-thread = 无法开始搜索：{ $why }
