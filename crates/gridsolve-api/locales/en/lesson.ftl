lesson-method = method
lesson-nodes = nodes
lesson-gain = gain in nodes
lesson-times = { $times }x fewer than step { $step }
lesson-times-at-least = over { $times }x fewer than step { $step }
lesson-out-of-time = ran out of time; --time-limit allows more
lesson-answer = { $count ->
        [one] The one method that finished gives
       *[other] All { $count } methods that finished give the same answer
    }:
lesson-disagree = the methods disagree, which is a fault in gridsolve; please report this input
lesson-too-large = { $file } is past the contest's limits, which the classroom methods rely on; `gridsolve { $game } validate` says where, and `gridsolve { $game } solve` takes it
lesson-plain = plain depth-first search
lesson-plain-why = It tries every move in the order of the answer, so the first solution that it meets is the one asked for.
lesson-swaps = skip left swaps
lesson-swaps-why = A swap to the left gives the same board as its neighbour's swap to the right, which came earlier and failed.
lesson-colours = count the colours
lesson-colours-why = A run needs three blocks and none is ever added, so a colour with one or two can never clear.
lesson-failures = memo
lesson-failures-why = What follows depends only on the board and the moves left, so a pair that failed once fails again.
lesson-columns = column bound
lesson-columns-why = Falling and clearing never change a block's column, so only moves can gather a colour; the bound never counts more of them than a solution needs.
lesson-engine = gridsolve's engine
lesson-mayan-engine-why = It has a sharper column bound, strikes out moves before making them, and tries moves that commute in one order only.
lesson-minimax = minimax
lesson-minimax-why = It plays every game to its end, and each side takes its best move, which is what the margin means.
lesson-memo = memo keyed in base 3
lesson-memo-why = A margin depends on who holds each cell, not on the order of play, so each position needs solving only once.
lesson-alpha-beta = alpha-beta
lesson-alpha-beta-why = The opponent can always choose the reply that was found, so the other replies cannot make that move any better.
lesson-both = both, with bounds as bounds
lesson-both-why = A search that was cut off proves only a bound, so the memo keeps it as one, and uses it only where it settles the question.
lesson-stake-engine-why = It asks only yes-or-no questions about the margin, tries the likeliest move first, and skips cells that are provably no better.

## The page: what both lessons share

lesson-wrote = Wrote the lesson to { $file }. Open it in a browser.
lesson-keys = F11 fills the screen. Page Down and Page Up turn the slides. A slide's number leads back here.
lesson-problem = The problem
lesson-step = Step { $number }: { $title }
lesson-review = Review and exercises
lesson-input = Input
lesson-output = Output
lesson-safe = Why it is safe.
lesson-unsafe = Why it is wrong.
lesson-pitfall = Not safe: { $title }
lesson-right-output = ✓ Right output
lesson-wrong-output = ✗ With this idea
lesson-first-code = The search in C++
lesson-code = { $count ->
        [one] What changes in the code of step { $step }
       *[other] What changes in the code of step { $step } ({ $part } of { $count })
    }
lesson-whole = The whole program: unfold it, click it, and press Ctrl+C
lesson-download = Download { $file }
lesson-first-chart = Another case: how many nodes?
lesson-chart = How many nodes does it save?
lesson-scale = on a log scale
lesson-role-searched = searched
lesson-role-answer = the answer
lesson-role-cut = pruned here
lesson-role-remembered = found in the memo
lesson-role-skipped = saved by this step
lesson-tree-size = { $after } nodes
lesson-tree-gain = { $before } → { $after } nodes
lesson-table = Skip the work, keep the answer
lesson-beyond = The last row goes beyond the classroom. { $reason }
lesson-check = Try it yourself
lesson-check-idea = Run each step's program on this input. It prints this output, and its number of nodes on `stderr`.
lesson-exercises = Exercises
lesson-stress = After each change, let `gridsolve { $game } stress -- { $game }.cpp` look for an input that your program gets wrong.

## Mayan

lesson-mayan = Mayan: search and pruning
lesson-mayan-subtitle = NOIP 2011. First get the simulation right. Then search less, and keep the same answer.
lesson-mayan-problem = Empty the board in exactly n moves
lesson-mayan-rules = A move takes a block one column left or right, and swaps it with any block there. Blocks fall, and three or more of a colour in a line clear.
lesson-mayan-format = The board is 5 by 7, and n ≤ 5. The input has n, then each column from the bottom up; here red is 1 and blue is 2. Print each move as `x y g`, where g is 1 for right and -1 for left. Of several solutions print the first: by x, then y, then right before left. With none, print -1.
lesson-puzzle = { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }, n = { $moves }
lesson-solution = The solution, with n = { $moves }
lesson-simulation = Falling and clearing
lesson-frames = One move, frame by frame
lesson-frame-move = Move
lesson-frame-fall = Fall
lesson-frame-clear = Mark and clear
lesson-frame-rest = At rest: the move is over
lesson-fall = Falling: pack each column down
lesson-fall-idea = Go up the column, and put each block on top of those that have landed. One pass is enough, however many gaps there are.
lesson-clear = Clearing: mark first, remove afterwards
lesson-clear-idea = Mark every three in a line. That covers long runs and crossings too.
lesson-play = A move: fall, clear, and again until at rest
lesson-play-idea = The order matters. Everything lands before anything clears, and every clear is followed by another fall.
lesson-slip = A common slip: { $title }
lesson-right-board = ✓ By the rules
lesson-wrong-board = ✗ With the slip
lesson-one-pass = falling only one cell
lesson-one-pass-why = One pass of “if the cell below is empty, swap” from the bottom up lowers a block by one cell at most. This block must fall two, so it is left in the air.
lesson-only-three = clearing only three
lesson-only-three-why = A run is three blocks or more. A program that removes the first three that it finds leaves the fourth behind.
lesson-in-place = removing while still looking
lesson-in-place-why = The corner block belongs to both runs. Once the row has been removed, the column has only two blocks, and is missed.
lesson-early = clearing before everything lands
lesson-early-why = The top block has still to fall into the gap and make a run of five. Clearing at once takes only three, and strands the other two.
lesson-no-cascade = clearing only once
lesson-no-cascade-why = Blocks that fall after a clear can make a new run, which clears in the same move. It takes a `while`, not an `if`.
lesson-earlier = Searched first
lesson-later = Met later
lesson-note-too-few = too few
lesson-note-too-far = too far apart
lesson-plain-title = Try every move, and recurse
lesson-plain-idea = Go by x, then by y, then right before left. After each move, search the new board with one move fewer. The numbers show the order.
lesson-plain-tree = The tree for n = 2: a dot is a second move
lesson-plain-moral = A node is one call of dfs. A board may have dozens of moves, and each level multiplies the work by that many.
lesson-swaps-title = Each swap is being tried twice
lesson-swaps-idea = So move a block left only if the cell on its left is empty.
lesson-swaps-tree = The repeated swaps are cut at every level
lesson-swaps-moral = It skips only some moves, but at every level, so the savings multiply.
lesson-colours-title = Count first, search afterwards
lesson-colours-idea = Count each colour before trying any move. If one has just one or two blocks left, turn back at once.
lesson-colours-tree = A hopeless board loses its whole subtree
lesson-colours-moral = The test is cheap. But counts change only when blocks clear, so most moves give it nothing new to see.
lesson-failures-title = Two orders of moves, one board
lesson-failures-idea = Remember each board that fails, together with the number of moves left.
lesson-failures-tree = With n = 3, the memo catches repeats
lesson-failures-moral = The deeper the search, the more orders of moves lead to the same board.
lesson-gather = How far is a colour from clearing?
lesson-gather-idea = Forget the heights, and count a colour's blocks in each column. A block can clear only with two more in its own column, or in three neighbouring columns that all have its colour.
lesson-shifts = fewest shifts
lesson-gather-count = A shift takes one block to the next column. Find the fewest shifts after which every block of the colour stands in such a place.
lesson-columns-title = Too far apart for the moves that are left
lesson-columns-proof = A block never changes column by falling. The columns in which the blocks finally clear meet the condition, so any solution makes at least that many shifts.
lesson-columns-one = A move gives any one colour at most one shift, since swapping equal colours changes nothing. Turn back if a colour needs more than `rest`.
lesson-columns-all = A move shifts at most two blocks. Turn back if all colours together need more than `2 * rest`.
lesson-columns-here = Here one colour needs { $shifts } shifts, with only { $moves } { $moves ->
        [one] move
       *[other] moves
    } left.
lesson-columns-tree = The bound sees failure before it happens
lesson-columns-moral = The bound cuts most when few moves are left, and most nodes are there.
lesson-no-left = “never move left”
lesson-no-left-why = Only a swap has a twin that goes right. A move left into an empty cell has none, because an empty cell cannot be moved.
lesson-no-equal = “never swap equal colours”
lesson-no-equal-why = Such a swap changes nothing, but it uses up a move, and a solution needs exactly n. This classic pruning passes the official tests, and still loses solutions.
lesson-divide = “each count must divide by 3”
lesson-divide-why = Four, five or more blocks can clear at once. Only a count of 1 or 2 is sure to fail.
lesson-no-depth = “remember only the board”
lesson-no-depth-why = A board that fails with one move left may clear with two. The memo's key must hold the moves left as well.
lesson-mayan-exercise-1 = Find a board on which counting the colours saves no node at all. When does it save many?
lesson-mayan-exercise-2 = Suppose that the problem asked for at most n moves. Which of the unsafe ideas could no longer turn a solvable board into -1?
lesson-mayan-exercise-3 = A bound that is too low only costs time. Show that `sum > rest`, in place of `sum > 2 * rest`, loses a solution.

## Stake

lesson-stake = Stake Your Claim: minimax
lesson-stake-subtitle = POJ 3317. Minimax, a memo and alpha-beta, and how to join the last two without a wrong answer.
lesson-stake-problem = Find the best move, and its margin
lesson-stake-rules = Players 0 and 1 take turns to fill a cell. In the end each scores their largest group. Both make their margin, own score minus the other's, as large as they can.
lesson-stake-format = The board is at most 8 by 8, with 1 to 10 empty cells. Player 0 moves if both have as many stones, and otherwise player 1. Print the best move as `(row,col)`, and the mover's margin. Of equal moves, print the first in reading order.
lesson-position = { $count ->
        [one] Empty cells: { $empty }
       *[other] The first of { $count } positions
    }
lesson-to-move = Player { $player } to move
lesson-scores = After { $line }: { $zero } against { $one }
lesson-score = The score: a flood fill
lesson-score-idea = Stones join side to side, never at a corner. Measure each group once, and keep the largest.
lesson-minimax-title = My margin is minus yours
lesson-minimax-value = Each number is the margin of the player to move: blue for player 0, orange for player 1.
lesson-minimax-negate = After my move it is your turn, so I negate your number.
lesson-minimax-choose = Then I take the largest:
lesson-minimax-tree = Bottom up: negate, and take the largest
lesson-minimax-moral = A node is one call of dfs. With k empty cells there are k! games, and minimax plays them all.
lesson-from-zero = “start `best` at 0”
lesson-from-zero-why = A player who is behind must still move, and their best margin is negative. Starting at 0 turns every loss into a draw. Start at `-INF`.
lesson-memo-title = Two orders of moves, one position
lesson-memo-idea = Player 0 takes the same two cells in either order. Work the position out once, and look it up the second time.
lesson-key = A key in base 3, by hand
lesson-key-idea = Each cell that was empty at the start is a digit: 0 if it still is, 1 for player 0, and 2 for player 1.
lesson-key-cell = cell
lesson-key-stone = stone
lesson-key-digit = digit
lesson-key-weight = weight
lesson-key-size = Ten cells give 3¹⁰ = 59,049 keys, so the memo is a plain array. The digits also tell whose turn it is.
lesson-memo-tree = The second visit to a key (#) is looked up
lesson-memo-moral = There are k! orders of play, but fewer than 3^k positions.
lesson-no-owner = “one bit for each cell is enough”
lesson-no-owner-why = A bit says that a cell is taken, but not by whom. Two different positions, such as those after a → b and b → a, then share a key.
lesson-cut = One cut, by hand
lesson-cut-first = Search a first. It gives player 0 a margin of { $alpha }, which is now in hand.
lesson-cut-second = Try b. After player 1's first reply, player 0 gets at most { $reply }.
lesson-cut-third = That cannot beat { $alpha }, so b will not be played. Skip its other replies.
lesson-window = Pass two numbers down: alpha and beta
lesson-window-alpha = `alpha` is what I am already sure of elsewhere. A result of `alpha` or less is of no use to me.
lesson-window-beta = `beta` is what you can hold me to elsewhere. Once `best >= beta`, you have no reason to let me get here, so I stop.
lesson-window-negate = When the turn changes, negate both and exchange them: your window is `(-beta, -alpha)`, where `alpha` has risen to `best` if that is more.
lesson-window-here = In our cut, player 0 has `alpha = { $alpha }`. So after b, player 1 has `beta = { $beta }`. The first reply gives `best = { $best }`, which reaches `beta`.
lesson-alpha-beta-tree = The cuts leave bounds: ≥ and ≤
lesson-alpha-beta-moral = This program has no memo. The sooner it tries a good move, the more it cuts.
lesson-bound = A bound is not a value
lesson-bound-cut = With the cut
lesson-bound-whole = Searched in full
lesson-bound-idea = After b, the search stopped early and returned { $bound }. That means only “player 1 gets at least { $bound }”. The true margin is { $margin }, behind a reply that was skipped. The bound was enough to reject b, but it may not answer the next question.
lesson-twice = One position, asked two different questions
lesson-twice-first = First, `beta = { $beta }`. One move gives { $bound }, so the search stops and returns { $bound }: “at least { $bound }”.
lesson-twice-second = Later, `alpha = { $alpha }` asks for more than { $alpha }. The true margin is { $margin }, but a memo that takes the bound for the value says { $bound }. The better move is lost.
lesson-stale = “just add `memo[key] = best`”
lesson-stale-why = Alpha-beta is right, and so is the memo. Joined in this way, they store a bound and read it as a value. The answer is right on most positions, so a few tests will not show it.
lesson-both-title = Store what you know: two bounds
lesson-both-idea = Return from the memo only if `lower >= beta`, `upper <= alpha` or `lower == upper`. Otherwise search again.
lesson-both-result = The search gives
lesson-both-known = So we know
lesson-both-store = Store
lesson-both-margin = margin { $sign } `best`
lesson-both-tree = The memo catches some of what the cuts leave
lesson-both-moral = Alpha-beta skips what cannot matter, and the memo skips what is already known.
lesson-stake-exercise-1 = In step 3, change `value > best` to `value >= best`. Why can the program now print a move that is not even among the best?
lesson-stake-exercise-2 = Try the cells in another order below the root, and count the nodes. Why must the root keep reading order?
lesson-stake-exercise-3 = Clear the memo only before the first case, and find an input of two cases that goes wrong.
