report-problem = { $game ->
        [mayan] Mayan (NOIP 2011, Luogu P1312)
       *[stake] Stake Your Claim (POJ 3317)
    }
report-testing = Testing { $file } as a solution of { $problem }. This takes up to a minute; Ctrl-C stops it early.
report-compiling = compiling
report-written = The report is in { $file }.
report-cannot-open = no browser opens; open { $file } yourself
report-press-enter = Press Enter to close this window.
report-no-source = there is no source file to test; give your program, such as a.cpp, together with the test. To solve an input, run `gridsolve mayan solve FILE` or `gridsolve stake solve FILE`
report-unknown-file = { $file } is neither source code nor a test; give the file that you would submit, such as a.cpp, in C, C++, Pascal, Java, Rust or Python
report-saved-as-text = { $file } has .txt after its ending, and no contest would take it; rename it. Windows hides the .txt until "File name extensions" is ticked under View
report-archive = { $file } is an archive; unpack it, and give the source file, or the folder of a whole class
report-unknown-problem = { $file } does not look like a solution of Mayan or of Stake Your Claim, the two problems that gridsolve knows; if it is one, put mayan or stake in its name
report-title = Report on { $file }
report-unscored = The test was stopped before there was a score.
report-headline-passed = Passed, with { $points } points: all { $tests } tests are right.
report-headline-lucky = { $points } points on these { $tests } tests, but it fails another legal case, and a judge may have one like it.
report-headline-failed = { $points } points: it passes { $passed } of { $tests } tests.
report-headline-untried = { $points } points so far: it passes { $passed } of the first { $run } tests. They took so long that the other { $untried } were not run.
report-headline-files = A judge would give 0 points, because of the files that it opens. Run with those files, it gets { $points }.
report-not-built = The program could not be compiled, so it was not tested.
report-interrupted = The test was stopped early, so this is only what had been found by then.
report-given-failed = It fails the test that you gave. The case below comes from that test.
report-given-passed = It passes { $count ->
        [one] the test
       *[other] the { $count } tests
    } that you gave.
report-uses-files = It reads { $game }.in and writes { $game }.out, as an on-site contest wants. For Luogu or POJ, use standard input and output instead.
report-untried = not run
report-about-score = These are gridsolve's own tests of the contest's kind, from small to large, timed on this computer. A judge's score may differ.
report-files = A judge would not find its files
report-what = What goes wrong
report-compiler-log = What the compiler says
report-suspects = Lines to look at
report-line = Line { $line }
report-edit = The edit:
report-case = The smallest failing case that was found
report-input = Input
report-expected = Right answer
report-got = Your output
report-others = It also fails in another way
report-show-case = Show that case
report-harmless = What costs no points
report-show-harmless = Show the case on which it differs from the statement
report-start = the start
report-no-solution = This board cannot be cleared in exactly { $moves } { $moves ->
        [one] move
       *[other] moves
    }
report-right-line = The right answer, move by move
report-your-line = Your moves, as the rules play them
report-clears = { $blocks } blocks clear
report-left = { $blocks ->
        [0] the board is empty
        [one] 1 block is left
       *[other] { $blocks } blocks are left
    }
report-misplayed = The move that the fault plays wrongly
report-by-rules = by the rules
report-by-fault = with the fault
report-position = Position { $number } of the input, with player { $player } to move. The shading shows each player's largest group.
report-right-move = The right move, and perfect play after it
report-your-move = Your move, and perfect play after it
report-stone = { $number }. player { $player }: { $cell }
report-margin = Player { $player } ends with a group of { $own } against { $other }, so the margin is { $margin }.
report-next = What to do next
report-next-first-error = Mend the first error. Those after it often go away with it.
report-next-files = For Luogu or POJ, take out the lines that open files. For an on-site contest, open exactly `{ $game }.in` and `{ $game }.out`.
report-next-suspect = Start at line { $line }, and work out why it is marked before you change it.
report-next-trace = Run your program on the input above. { $game ->
        [mayan] Have it print its board after each move, and find the first board that differs from the pictures.
       *[stake] Have it print each full board with both scores, and then the value of each first move, and compare them with the pictures.
    }
report-next-loop = Run your program on the input above. Print something inside each loop and each recursive function, to see which one never ends.
report-next-output = Run your program on the input above, and compare its output with the right answer. A judge wants nothing else: no prompt and no debugging text.
report-next-crash = Run your program on the input above in a debugger. Check the size of each array against its largest index, and that each function returns.
report-next-prune = Add one pruning at a time. The lesson has the code of each: it is `lessons/{ $game }.en.html` in gridsolve's archive, and `gridsolve { $game } explain --html lesson.html` writes it too.
report-next-again = Save your file, and give it to gridsolve again.
report-next-submit = Submit it. If a judge still takes points off, download the test that fails, and give gridsolve its `.in` file together with your source.
report-source = Your source
