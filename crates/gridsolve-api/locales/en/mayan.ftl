mayan-right = ({ $x },{ $y }) right
mayan-left = ({ $x },{ $y }) left
mayan-up = ({ $x },{ $y }) up
mayan-exactly = exactly { $moves } { $moves ->
        [1] move
       *[other] moves
    }
mayan-or-fewer = { $moves } { $moves ->
        [1] move
       *[other] moves
    } or fewer
mayan-caption-exactly = { $game }, exactly { $moves } { $moves ->
        [1] move
       *[other] moves
    }
mayan-caption-at-most = { $game }, at most { $moves } { $moves ->
        [1] move
       *[other] moves
    }
mayan-shown = { $caption }.

## Outcomes

mayan-solved = Solved in { $moves } { $moves ->
        [1] move
       *[other] moves
    }.
mayan-solved-shortest = Solved in { $moves } { $moves ->
        [1] move
       *[other] moves
    }, the fewest possible.
mayan-solved-any = Solved in { $moves } { $moves ->
        [1] move
       *[other] moves
    }, not proved to be the fewest.
mayan-impossible = Impossible: no number of moves clears this board.
mayan-unsolvable = Unsolvable: no solution in { $allowed }.
mayan-stopped = Stopped: no solution in { $allowed }.
mayan-two-lines =
    { $first }
    { $second }
mayan-landing-differs = In Panel Attack blocks land one at a time, so move { $number } can end differently there.
mayan-assumes-rest = This holds if every move is made at rest and blocks land together. The game also lets a player move while blocks fall or clear.
mayan-why-too-few = Colour `{ $symbol }` has only { $blocks } { $blocks ->
        [1] block
       *[other] blocks
    }, and a run takes three.
mayan-why-one-has-too-few = One colour has only { $blocks } { $blocks ->
        [1] block
       *[other] blocks
    }, and a run takes three.
mayan-why-no-run = No run of three can ever form, however the blocks are moved.
mayan-why-rows = Even if the blocks of each row could be put in any order, { $arrangements ->
        [1] every run that can form would leave a colour too few blocks.
       *[other] none of the { $arrangements } arrangements that can be reached would be clear.
    }
mayan-why-listed = { $positions ->
        [1] No move leads to another position
       *[other] All { $positions } positions that can be reached were listed, and none is clear
    }, leaving out those where a colour has too few blocks.
mayan-best = It takes at least { $least } { $least ->
        [1] move
       *[other] moves
    }; here is a solution of { $moves }.
mayan-move-separator = {"; "}
mayan-hint-unproved = Play { $played }: move 1 of { $length }, not proved to be the fewest.
mayan-hint = Play { $played }: move 1 of { $length }.

## A player's own moves

mayan-illegal-move = move { $number }, { $played }, is illegal on this board: { $why }
mayan-equal-swap = it swaps equal colours
mayan-still-solvable = Still solvable, with { $blocks } { $blocks ->
        [1] block
       *[other] blocks
    } left.
mayan-lost-from-start = Lost from the start: the level has no solution.
mayan-lost-after = Lost after move { $lost_after }: no solution remains in the moves allowed.
mayan-not-judged = Stopped before the moves were judged, with { $blocks } { $blocks ->
        [1] block
       *[other] blocks
    } left.
mayan-losing-move = This move loses the level.

## Drawings of a move

mayan-step = Move { $number }: { $played }
mayan-frame-move = move
mayan-frame-clear = clear { $blocks }
mayan-frame-cascade = cascade { $blocks }
mayan-frame-empty = empty
mayan-frame-cleared = cleared
mayan-frame-result = result

## Analysis

mayan-shortest = Shortest solution: { $moves } { $moves ->
        [1] move
       *[other] moves
    }
mayan-no-solution = No solution
mayan-unique = Solutions of that length: 1 (unique)
mayan-solutions = Solutions of that length: { $solutions }
mayan-distinct = Differing by more than their order: { $distinct }
mayan-difficulty = Difficulty: { $difficulty }
mayan-uncounted = Solutions of that length: stopped before they were counted
mayan-list-stopped = Stopped before the end of the list.
mayan-first = The first shortest solution: { $moves }
mayan-all = The shortest solutions:
mayan-first-moves = First moves that solve it in { $allowed }: { $good } of { $all }
mayan-undecided = Stopped before these were decided: { $moves }

## The generator

mayan-pack-too-few = made { $made } of { $count } levels, and found no new one of length { $moves }; ask for fewer, for a wider range of moves, or for other blocks and colours
mayan-pack-stopped = made { $made } of { $count } levels, and stopped before one of length { $moves } was found and proved
mayan-not-for-judge = the judge's format has no inert blocks, and only the rule set's own width; use --format picture
mayan-not-for-panel-attack = a Panel Attack file needs the rules panel-de-pon, 6 columns, at most 12 rows and at most 8 colours
