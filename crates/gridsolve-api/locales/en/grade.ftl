## Files that cannot be run

grade-cause = { $file } { $cause }
grade-archive = is an archive that gridsolve cannot open; unpack it, or ask for a zip
grade-document = is a document or a picture, and no source file
grade-binary = is already built, and only source files are marked
grade-no-source = is no source file in C, C++, Pascal, Java, Rust or Python
grade-empty-file = is empty
grade-unreadable = cannot be read: { $why }
grade-too-deep = lies under more than { $levels } folders and zips
grade-source-too-large = is over { $megabytes } MB, too large for a source file
grade-zip-too-large = is not unpacked, since a student's zips may hold { $files } files, and { $megabytes } MB of sources and further zips
grade-zip-password = needs a password; unpack it yourself
grade-zip-damaged = is damaged, or is no usual zip; try to unpack it yourself
grade-more-files = and { $count } more { $count ->
        [one] file
       *[other] files
    }

## Which source counts

grade-not-handed-in = not handed in
grade-nothing = no file was found
grade-other-problem = { $files } { $count ->
        [one] is
       *[other] are
    } for the other problem
grade-not-recognised = { $files } { $count ->
        [one] does
       *[other] do
    } not look like a solution of this problem
grade-doubtful = { $file } counted, though it is not clear that it is for this problem
grade-saved-as-text = { $file } was marked as a source file, but a contest would not take it with .txt in its name
grade-counted = { $file } counted, and not { $others }, because { $reason }
grade-by-evidence = its name or its code points to the problem more clearly
grade-by-ending = it has a source file's ending
grade-by-depth = it lies under fewer folders
grade-by-age = it is newer
grade-by-order = it comes first by name
grade-comma = { ", " }

## What has cost points

grade-not-built = does not compile: { $error }
grade-with-right-files = with the right files it would get { $points } points
grade-known-fault = known fault: { $fault }
grade-on-tests = { $count ->
        [one] { $verdict } on test { $number } ({ $name }): { $failure }
       *[other] { $verdict } on tests { $numbers }; test { $number } ({ $name }): { $failure }
    }

## The terminal

grade-class = Marking { $count } { $count ->
        [one] student
       *[other] students
    } in { $folder }. This may take some minutes.
grade-marked = The marks are done. Now each program is looked into for its report; Ctrl-C skips that, and keeps the marks.
grade-making-tests = making the tests
grade-marking = { $problem }: marking
grade-reporting = { $problem }: reports
grade-legend = { "." } passed, WA wrong answer, PE malformed output, RE crash, TLE too slow, MLE out of memory, OLE wrote too much, CE not built, - nothing to run
grade-tests-unwritten = These tests are not on disk. Add --reports DIR to write each student's report, with the tests that are cited.
grade-sheet-unfinished = { $file } is not written, because not every program was graded
grade-wrote-reports = Each student's report is in { $folder }.
grade-some-reports = The reports are in { $folder }. Those that were not finished say only what the table does.
grade-reports-among-work = { $folder } holds students' work; give the reports a folder of their own

## Tables and pages

grade-name-marks = marks
grade-name-reports = reports
grade-student = student
grade-file = file
grade-score = score
grade-total = total
grade-seconds = seconds
grade-megabytes = MB
grade-diagnosis = diagnosis
grade-title = Marks of { $class }
grade-summary = { $count } { $count ->
        [one] student
       *[other] students
    }, with an average of { $average } out of { $full }.
grade-open-sheet = Open as a spreadsheet
grade-open-report = report
grade-about-tests = The tests are gridsolve's own, of the contest's kind, timed on this computer. Each numbered square is a test: green is passed, red a wrong output, purple a crash, and blue over a limit.
grade-about-reports = Each student has a folder in “{ $folder }”, with their reports and the tests that those cite. It holds nobody else's marks, so it can be sent as it is.
grade-about-score = These are the tests that the class was marked on, timed on the computer that marked it.
grade-points = { $points } points
grade-hand-in = Hand in the source file itself, under a name such as mayan.cpp or stake.cpp. It may be in a zip.
grade-test-beside = Test { $number } ({ $verdict }) is in `{ $stem }.in` beside this page, and its answer in `{ $stem }.out`.
