# The command line's help. `$game` is `mayan` or `stake`.

help-about = Exact solvers and a workbench for Mayan (NOIP 2011), Move the Box and Stake Your Claim (POJ 3317)
help-mayan = Mayan, Move the Box and Panel de Pon: empty a match-3 board with gravity
help-stake = Stake Your Claim: fill a board, and the larger connected group wins
help-serve = Play, edit and analyse both games in the browser
help-serve-after =
    Example:
      gridsolve serve --port 8080 --no-open
help-join = Add the claims of journals to another of the same board
help-join-after =
    Example:
      gridsolve join --into all.journal home.journal school.journal
help-join-into = The journal to add to; it is started if there is none
help-join-journals = The journals to take claims from
help-journal = Keep costly proved claims in this file, and go on from those that it has
help-completions = Print a completion script for a shell
help-completions-after =
    Example:
      gridsolve completions bash > ~/.local/share/bash-completion/completions/gridsolve
help-shell = The shell
help-about-after =
    Examples:
      gridsolve a.cpp
      gridsolve mayan solve mayan.in
      gridsolve stake analyze position.txt

    Exit status: 0 all answered, 2 bad input or usage, 3 something was stopped by a limit, 130 interrupted.
help-format-judge = The contest's own format
help-format-picture = Rows of cells, for people
help-files = Files of any number of cases; none, or -, is standard input
help-format-panel-attack = A puzzle file of Panel Attack, for the rules panel-de-pon
help-input = Read this format, instead of recognising it
help-cpu-auto = The fastest path that the processor supports
help-cpu-portable = No special instructions
help-threads = Threads to use [default: all cores]
help-time-limit = Stop each case after this many seconds
help-nodes = Stop each case after about this many positions; on one thread, at the same point on every run
help-memory = Cap the tables at this size, such as 64M or 4G
help-cpu = The instructions to search with
help-stats = Print nodes, time, nodes a second and the CPU path to standard error
help-count = How many to make
help-seed = The same seed gives the same output everywhere [default: random, and printed to standard error]
help-format = The output format [default: the judge's where the board fits it]
help-serve-port = The port on 127.0.0.1; 0 is any that is free
help-serve-no-open = Only print the address, and open no browser
help-serve-threads = Threads for each search [default: all cores but one, which is left to the browser]
help-serve-time-limit = Stop each search after this many seconds
help-serve-memory = Cap the tables of all searches together at this size, such as 64M or 4G
help-mayan-solve = Find the first solution; on judge input, print the judge's answer
help-mayan-solve-after =
    Examples:
      gridsolve mayan solve mayan.in
      gridsolve mayan solve --shortest --steps level.txt
help-mayan-hint = Give only the next move of the first shortest solution
help-mayan-hint-after =
    Example:
      gridsolve mayan hint level.txt
help-mayan-analyze = Count the shortest solutions, list the good first moves, and rate the difficulty
help-mayan-analyze-after =
    Example:
      gridsolve mayan analyze --all level.txt
help-mayan-replay = Draw your own moves, and mark the first after which the level is lost
help-mayan-replay-after =
    Example:
      gridsolve mayan replay --moves '2 1 right; 3 1 1; 3 0 left' level.txt
help-mayan-generate = Make levels whose shortest solution is proved to have a given length
help-mayan-generate-after =
    Example:
      gridsolve mayan generate --moves 5 --blocks 24 --unique --count 10 --seed 1
help-mayan-pack = Make levels from easy to hard, each with one solution up to order
help-mayan-pack-after =
    Examples:
      gridsolve mayan pack --moves 2..6 --count 60 --seed 1 > pack.txt
      gridsolve mayan pack --inert 2 --format panel-attack > puzzles.json
help-mayan-show = Draw levels in the terminal, or as SVG
help-mayan-show-after =
    Example:
      gridsolve mayan show --svg level.txt > board.svg
help-mayan-rules = The game: mayan, move-the-box or panel-de-pon [default: a text grid's `rules:` line, or else mayan]
help-mayan-settle = Let floating blocks fall and runs clear first, instead of refusing the board
help-mayan-bottom-up = Take a text grid's first row for the floor, instead of its last
help-mayan-max-moves = Allow this many moves, instead of the input's count
help-mayan-no-equal-swaps = Forbid swapping two blocks of one colour
help-mayan-at-most = Accept a board that is empty sooner: the first sequence of n moves or fewer
help-mayan-all = List every shortest solution
help-json = Print one JSON object for each case
help-mayan-generate-moves = The length of the shortest solution
help-mayan-generate-blocks = The number of blocks [default: to suit the moves]
help-mayan-generate-colours = The number of colours [default: to suit the blocks]
help-mayan-generate-unique = Make only levels with one shortest solution
help-mayan-generate-rules = The game: mayan, move-the-box or panel-de-pon [default: mayan, or what the format is for]
help-mayan-generate-width = The number of columns, up to 8 [default and least: the rule set's own]
help-mayan-generate-inert = The number of inert blocks, which never clear
help-mayan-pack-moves = The lengths of the shortest solutions, both ends included
help-mayan-pack-format = The output format [default: picture]
help-mayan-pack-json = Print one JSON object for each level
help-mayan-shortest = Find the first shortest solution within the move count; with no count, search until it is settled
help-mayan-any = Find some solution quickly, with no claim that it is the shortest
help-mayan-steps = Draw each move and each cascade
help-svg = { $game ->
       *[mayan] Write one SVG file with every level, drawn as the page draws it
        [stake] Write one SVG file with every position, drawn as the page draws it
    }
help-mayan-replay-moves = The moves, each as x, y and a direction: 1 or right, -1 or left, or up
help-stake-solve = Find the best move and its margin; on judge input, print the judge's answer
help-stake-solve-after =
    Examples:
      gridsolve stake solve stake.in
      gridsolve stake solve --at-least 1 position.txt
help-stake-play = Choose a move, at a strength from beginner to master
help-stake-play-after =
    Level 8 plays a proved best move if it finds one in time. Without --time-limit or --nodes it takes up to a second.

    Examples:
      gridsolve stake play --time-limit 5 position.txt
      gridsolve stake play --level 3 --seed 7 --json position.txt
help-stake-play-level = The strength; below 8, a seed gives the same move on every machine
help-stake-play-seed = Decides between moves that seem equally good
help-stake-analyze = Give the margin of every move, and a line of perfect play
help-stake-analyze-after =
    Examples:
      gridsolve stake analyze position.txt
      gridsolve stake analyze --only 1,2 --only 3,0 --json position.txt
help-stake-generate = Make legal positions, scattered and as play produces them
help-stake-generate-after =
    Example:
      gridsolve stake generate --size 8 --empty 10 --count 5 --seed 1
help-stake-drill = Make positions in which to find the only winning move
help-stake-drill-after =
    `gridsolve stake solve` reads the output, and gives the answers.

    Example:
      gridsolve stake drill --difficulty 2 --count 5 --seed 1
help-stake-drill-difficulty = How hard the move is to find
help-stake-drill-json = Print one JSON object for each position, with its answer and the refutation of each other move
help-stake-show = Draw positions in the terminal, or as SVG
help-stake-show-after =
    Example:
      gridsolve stake show --svg position.txt > board.svg
help-stake-to-move = Whose turn it is [default: from the numbers of stones]
help-stake-only = Analyse only this move; give it again for more
help-stake-style-mixed = The other two in turn
help-stake-style-scattered = Stones in random cells
help-stake-style-played = Stones as two fair players lay them
help-stake-generate-size = The number of rows and of columns
help-stake-generate-empty = The number of empty cells
help-stake-generate-unique = Keep only positions with a single best move
help-stake-generate-style = How the stones are laid
help-stake-at-least = Only ask whether the mover can reach a margin of T, and for the first move that does
help-search-limits = Search limits
help-lang = The language of messages: en or zh [default: GRIDSOLVE_LANG, or on a terminal the system's]
