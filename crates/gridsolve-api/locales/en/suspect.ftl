suspect-checking = looking for the faulty line: checking indices and initial values
suspect-trying = looking for the faulty line: trying { $edits } small edits
suspect-verifying = looking for the faulty line: running the tests on an edited copy

## What the checks have seen

suspect-bad-index = In one run the index `{ $subscript }` was { $index } here, but `{ $array }` has only the indices 0 to { $last }.
suspect-empty-array = In one run the index `{ $subscript }` was { $index } here, but `{ $array }` was empty.
suspect-size = The size of `{ $name }` is set here, and in one run the index { $index } went past it.
suspect-bad-fill = In one run this wrote { $bytes } bytes to `{ $array }`, where there is room for only { $room }.
suspect-uninitialised = `{ $name }` gets no initial value here, and the program's result changes with what its memory happened to hold.
suspect-no-return = `{ $name }` ran to its end here without a `return`. With `-O2` that can crash or loop for ever.
suspect-endless-loop = On the failing case this loop was still running after { $rounds } rounds.
suspect-endless-recursion = On the failing case the calls of `{ $name }` went ever deeper, until the stack was full.
suspect-crash = On the failing case this was the last statement to start before the crash.
suspect-division = On the failing case this was the last statement to start before a division by zero.

## An edit that has passed the tests

suspect-verified = { $remark } With the edit shown, the program passed all { $tests } tests.
suspect-remark-change = This line may have a slip.
suspect-remark-insert = A statement may be missing here.
suspect-remark-undo = A value that was changed may have to be set back here.
suspect-remark-move = This statement may be in the wrong place.
suspect-remark-reset = `{ $name }` still holds its old value here.
suspect-remark-localise = `{ $name }` is global, so every call shares it.
suspect-remark-enlarge = The program goes past the end of `{ $name }`.
suspect-remark-snapshot = This erases part of `{ $name }` while the loops are still testing it, so later tests miss what was there.
suspect-remark-print = This statement prints text that is not part of the answer.
suspect-also-prints = This statement prints too, and the edit at line { $line } removes it as well.
suspect-also-edited = The edit at line { $line } changes this line too.
suspect-declared = `{ $name }`, which the edit at line { $line } is about, is declared here.

## An edit that has passed only small cases

suspect-lead = A small change here made the program right on all the small cases that were tried.
suspect-speed-lead = With a small change here the program was still right on all the small cases that were tried, and did less work on some.
suspect-partial-lead = A small change here put right { $mended } of { $failing } small cases that the program fails, but not all.

## The compiler's warnings

suspect-warning = The compiler warns that { $meaning }.
suspect-warning-assignment = this condition assigns with `=`, where `==` would compare
suspect-warning-precedence = the operators here may not be applied in the order that you expect, so add brackets
suspect-warning-empty-body = a `;` straight after the condition leaves this statement with nothing to do
suspect-warning-dangling-else = an `else` here belongs to the nearest `if`, whatever the indentation says
suspect-warning-sizeof = `sizeof` here measures a pointer, not the whole array
suspect-warning-memset = `memset` takes the value first, and then the size in bytes, not in elements
suspect-warning-no-effect = something is worked out here and then not used
suspect-warning-format = the format here does not match its arguments
suspect-warning-uninitialised = a variable is used here before it has a value
suspect-warning-sequence = this expression both changes a variable and uses it, in no fixed order
suspect-warning-overflow = a number here is too large for its type
suspect-warning-constant-test = this comparison always has the same result
suspect-warning-bounds = this line goes past the end of an array
