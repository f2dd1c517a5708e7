help-contest-report = Score a solution, find out why it is wrong, and write a report beside it
help-contest-report-after =
    The word `report` may be left out, and on Windows the files may be dropped on gridsolve.exe.

    Examples:
      gridsolve a.cpp
      gridsolve a.cpp test3.in

    Exit status: 0 passed, 1 failed, 2 the program could not be built or started, 130 interrupted.
help-contest-report-files = A source file for either problem, and any .in files to try first; or a class's folder, to mark it
help-contest-report-open = Open the report in the browser
help-contest-stress-lenient = Ignore a failure that the official tests would not show
help-contest-stress = Test a program on generated cases, and shrink and explain its failure
help-contest-stress-after =
    Examples:
      gridsolve { $game } stress -- solution.cpp
      gridsolve { $game } stress --sanitize -- solution.cpp
      gridsolve { $game } stress --file-io { $game } --duration 60 -- ./solution

    CC, CXX, CFLAGS and CXXFLAGS choose the compiler and add flags.
    Exit status: 0 passed, 1 failed, 2 the program could not be built or started, 130 interrupted.
help-contest-command = The program and its arguments, or a C, C++, Pascal, Java, Rust or Python file; no shell reads them. An .in file among them is tried first
help-contest-duration = Run generated cases for this much CPU time
help-contest-timeout = The CPU time for each run [default: the contest's limit, { $game ->
        [mayan] 3
       *[stake] 2
    }]
help-contest-memory-limit = The memory for each run, the stack included, such as 256M [default: 128M]
help-contest-file-io = Run in a scratch folder, where the program reads NAME.in and writes NAME.out
help-contest-no-suspects = Do not look inside C or C++ for the faulty line, which may take half a minute
help-contest-sanitize = Build C or C++ with AddressSanitizer and UBSan, and show the line of an error
help-contest-stress-seed = In one version, a seed gives the same cases everywhere [default: random, and printed with the result]
help-contest-save = Save a failing input in this file [default: { $game }-failure.in]
help-contest-stress-json = Print the result as one JSON object
help-contest-explain = Solve a case by each classroom method in turn, and show what each pruning step gains
help-contest-explain-after =
    Examples:
      gridsolve { $game } explain
      gridsolve { $game } explain --html { $game }.html
      gridsolve { $game } explain --time-limit 60 { $game }.in
help-contest-explain-file = An input within the contest's limits [default: what is piped in, or else an example]
help-contest-explain-time-limit = Stop each method after this many seconds
help-contest-explain-html = Also write the lesson as slides for a projector: one web page, with pictures and C++
help-contest-explain-json = Print a JSON object for each method
help-contest-check = Judge one output and say what is wrong, for testlib, Kattis or LemonLime
help-contest-check-after =
    Example:
      gridsolve { $game } check { $game }1.in my.out { $game }1.out

    LemonLime's form: INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE
    Exit status: 0 ok, 1 wrong answer, 2 wrong output format, 3 bad input, answer file or usage.
help-contest-check-input = The test's input
help-contest-check-output = What the program printed; - is standard input
help-contest-check-answer = The jury's answer, which is checked too [default: solve the input]
help-contest-check-report = A file to write the message to
help-contest-check-appes = Write that file as testlib's XML
help-contest-check-kattis = Take INPUT ANSWER FEEDBACK_DIR, read the output from standard input, and exit with 42 or 43
help-contest-ignored = Polygon passes this; it changes nothing
help-contest-validate = Hold input files to the statement's exact layout and limits
help-contest-validate-after =
    Example:
      gridsolve { $game } validate { $game }1.in { $game }2.in

    Exit status: 0 all valid, 3 not valid.
help-contest-validate-files = The input files; none, or -, is standard input
help-contest-validate-kattis = Exit with 42 for valid files and 43 for any other, instead of 0 and 3
help-contest-validate-overview = Polygon passes this; the file is written empty
help-contest-tests = Write a test set with answers that catches the known faults
help-contest-tests-after =
    Example:
      gridsolve { $game } tests data --seed 1
help-contest-dir = The folder to write to; it is made if need be
help-contest-count = Write exactly this many tests [default: 20, and then a killer test for each fault that those miss]
help-contest-tests-seed = In one version, a seed gives the same files everywhere [default: random, and printed to standard error]
help-contest-lenient = Use only tests that the solutions which judges commonly accept also pass
help-contest-force = Replace a file without keeping its old contents under a numbered name
help-contest-layout = How the files are named
help-contest-layout-flat = { $game }1.in and { $game }1.out and so on, without limits; for a judge, use `package`
help-contest-layout-kattis = data/sample and data/secret, with .in and .ans
help-contest-grade = Run a class's programs on a test set, and give each a score and a diagnosis
help-contest-grade-after =
    Examples:
      gridsolve { $game } grade --csv marks.csv --reports reports class
      gridsolve { $game } grade --tests data --file-io { $game } class

    The programs run with your rights: this is no sandbox.
help-contest-grade-folder = A folder with a source file, a zip or a folder for each student
help-contest-grade-tests = A folder of .in files; answers beside them are checked [default: what `tests` writes]
help-contest-grade-seed = The seed of those default tests
help-contest-grade-csv = Also write the results to this file, for Excel
help-contest-grade-reports = Write a folder for each student here, with their report and the tests that it cites
help-contest-grade-json = Print a JSON object for each student
help-contest-grade-threads = Programs to run at once [default: all cores]
help-contest-package = Write the whole problem for a judge: tests, statements, validator and solutions
help-contest-package-after =
    Examples:
      gridsolve { $game } package { $game } --for icpc
      gridsolve { $game } package upload --for luogu --lenient --seed 1
help-contest-package-time-limit = The problem's time limit [default: the contest's, { $game ->
        [mayan] 3
       *[stake] 2
    }]
help-contest-package-memory-limit = The problem's memory limit, such as 256M [default: 128M]
help-contest-for = The judge
help-contest-for-icpc = The ICPC problem package, for Kattis and DOMjudge
help-contest-for-hydro = A zip that Hydro and HUSTOJ import whole
help-contest-for-luogu = A zip of data with config.yml, for Luogu; SYZOJ takes it too
help-contest-for-uoj = A zip of data with problem.conf, for UOJ
help-contest-for-qduoj = A zip of 1.in, 1.out and so on, for QingdaoU
