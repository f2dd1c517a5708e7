contest-cannot-write = cannot write { $file }: { $why }
contest-is-input = { $file } is not written, because it is the input { $input }; choose another name
contest-is-test = { $file } is not written, because it belongs to a test; the file after INPUT OUTPUT ANSWER is for the report, so check one test at a time
contest-is-link = { $file } is a symbolic link, and nothing is written through one; remove it, or choose another name
contest-kept = What { $file } held before is kept in { $kept }.
contest-kept-set = { $count ->
        [one] One file held something else, which is kept in { $example }.
       *[other] { $count } files held something else, which is kept under numbered names such as { $example }.
    }
contest-too-many-for-hydro = Hydro cancels every submission if the tests' limits add up to over { $seconds } s, which leaves too little for { $count } tests; give a smaller --count or --time-limit
contest-uoj-whole-seconds = UOJ takes a time limit in whole seconds
contest-time-limit-range = expected 0.1 to 60 seconds, with at most three decimals
contest-whole-megabytes = expected a whole number of megabytes, such as 256
contest-right = the output is right
contest-check-usage = expected INPUT OUTPUT [ANSWER [REPORT [-appes]]], or INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE, or --kattis INPUT ANSWER FEEDBACK_DIR
contest-one-standard-input = only one of the files can be standard input
contest-wrong-answer-file = the answer file { $file } is wrong: { $why }
contest-and = { "; and " }
contest-check-fits =
    { $failure }
    This output fits a known fault: { $fault }.
contest-valid = { $file } is valid
contest-tiny-memory = expected at least 1M
contest-file-stem = expected a name without a folder or an ending, such as `mayan`
contest-puzzle = { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }, to be cleared in { $moves } { $moves ->
        [one] move
       *[other] moves
    }:
contest-position = Position { $number }, player { $player } to move:
contest-programs-line = The program's line, as the rules play it:
contest-answers-line = The line that the program missed, as the rules play it:
contest-imitated = With its fault, the program gets this board instead:
contest-imitated-empty = With its fault, the program takes the board for empty.
contest-after-answer = Position { $number } after the right move and perfect play, { $line }:
contest-after-program = After the program's move and perfect play, { $line }:
contest-groups = The largest groups are in brackets: { $zero } for player 0, and { $one } for player 1.
contest-cost = A run took at most { $seconds } s of CPU time and { $megabytes } MB.
contest-passed = Passed
contest-passed-cases = { $passed } { $cases } { $cases ->
        [one] case
       *[other] cases
    } (seed { $seed }).
contest-failed = Failed on case { $cases } (seed { $seed }): { $verdict }
contest-link = To step through it, run `gridsolve serve` and open:
contest-saved = The input is saved in { $file }.
contest-nothing = (nothing)
contest-expected = expected
contest-got = got
contest-sentence = { $text }.
contest-leaks = Each position is answered rightly on its own, so state leaks from one to the next.
contest-answers-fit = All the program's answers fit { $count ->
        [one] a known fault
       *[other] these known faults together
    }:
contest-costs-nothing = This costs no points. It shows only where the common readings of the statement differ, and the official tests have no such case.
contest-readings = It also departs from the statement in ways that the official tests accept, so these cost no points there:
contest-other-failure = Another case fails too ({ $verdict }): { $failure }.
contest-suspect = Line { $line }:
contest-test-past-limits = { $file } is past the statement's limits, so a right program could fail it: { $why }
contest-sanitizer = The sanitizer reports: { $error }
contest-stderr = Its standard error ends:
contest-searching = { $cases } { $cases ->
        [one] case
       *[other] cases
    } run
contest-scoring = scoring: { $tests } { $tests ->
        [one] test
       *[other] tests
    } run
contest-shrinking = shrinking a failure
contest-diagnosing = looking for the cause
contest-interrupted = Interrupted after { $cases } { $cases ->
        [one] case
       *[other] cases
    } passed (seed { $seed }).
contest-hint-file-io = if the program opens { $game }.in and { $game }.out, add --file-io { $game }
contest-wrote-tests = Wrote { $count } { $count ->
        [one] test
       *[other] tests
    } with answers to { $folder }:
contest-catches = Which tests catch which fault:
contest-caught-together = no one test, but each way to write it fails some test
contest-caught-by-none = none
contest-strength = Of { $all } wrong programs that gridsolve can imitate, { $caught } fail this set.
contest-strict = These tests are strict. Most accepted public solutions will lose points, since they { $game ->
        [mayan] skip swaps of equal colours, or accept fewer moves
       *[stake] store alpha-beta bounds as exact values
    }; --lenient writes tests that they pass.
contest-lenient = These tests are lenient: { $game ->
        [mayan] the common readings of the statement give the same answers
       *[stake] the usual ways to store alpha-beta bounds as exact values give the right answers
    }.
contest-weak = so few tests may miss { $missed } { $missed ->
        [one] wrong program
       *[other] wrong programs
    }; raise --count, or leave it out to add a killer test for each
contest-wrote-package = Wrote the problem to { $folder }: { $count } tests, { $seconds } s, { $megabytes } MB, statements, a validator and solutions.
contest-next-icpc = Check it with `verifyproblem { $folder }`, or zip its contents for DOMjudge.
contest-next-hydro = Import { $zip } with "Import From Hydro" in the problem set.
contest-next-upload = Upload { $zip } as the problem's data, and paste problem_zh.md or problem_en.md as its statement.
contest-next-qduoj = Upload { $zip } as the test cases, paste problem_zh.md or problem_en.md as the description, and set the limits to { $seconds } s and { $megabytes } MB.
contest-short-name = this format wants a folder named with only a-z and 0-9, such as `{ $game }`
