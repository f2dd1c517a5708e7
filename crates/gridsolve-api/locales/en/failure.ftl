failure-verdict-wrong-answer = wrong answer
failure-verdict-malformed-output = malformed output
failure-verdict-crash = crash
failure-verdict-too-slow = too slow
failure-verdict-out-of-memory = out of memory
failure-verdict-wrote-too-much = wrote too much
failure-move = ({ $x },{ $y }) { $direction }
failure-comma = { ", " }
failure-no-moves = expected { $moves } { $moves ->
        [one] move
       *[other] moves
    } or `-1`, found no output
failure-missed-solution = -1 on a solvable board: it clears in { $moves } { $moves ->
        [one] move
       *[other] moves
    } by { $line }
failure-expected-nothing = nothing after `-1`
failure-expected-move = a move `x y g`
failure-expected-answer = `(row,col) margin`
failure-unsolvable = { $failure }; the answer is -1
failure-not-first-solution = valid, but not the first solution: move { $number } is { $played }, and { $first } comes before it
failure-first-missed = the right answer is missed, and not because of the order in which moves are tried
failure-hint-not-first = The order of moves need not be the cause: the program may also prune the earlier line, or work it out wrongly.
failure-illegal-move = move { $number } (`{ $text }`) is illegal: { $why }
failure-direction = the direction must be 1 or -1
failure-cleared-early = cleared too early: the board is empty after { $made } { $made ->
        [one] move
       *[other] moves
    }, and exactly { $asked } are asked for
failure-blocks-left = { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } left over after the last move
failure-in-position = position { $number }: { $failure }
failure-off-board = ({ $row },{ $col }) is not on the board
failure-worse-move = { $cell } is a worse move: the reply { $reply } holds it to { $kept }, while { $best } gets { $margin }
failure-wrong-margin = wrong margin: { $cell } is a best move, but its margin is { $margin }, not { $printed }
failure-not-first-move = { $cell } is a best move, but not the first: { $best } also gets { $margin }
failure-jury-stopped = the solver reached its limit on moves or memory before it had the answer, so nothing can be judged on this input
failure-empty-line = an empty line
failure-bad-line = line { $line }: expected { $expected }, found { $found }
failure-line-count = expected { $expected } { $expected ->
        [one] line
       *[other] lines
    }, found { $found ->
        [0] no output
       *[other] { $found }
    }
