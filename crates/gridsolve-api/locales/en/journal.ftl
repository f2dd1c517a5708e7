journal-error = { $place }: { $cause }
journal-foreign = this is not a journal; it was left as it is
journal-utf16 = this was saved as UTF-16, as PowerShell's `>` does; save it as UTF-8, or use `gridsolve join`
journal-version = this journal has version { $found }, and this gridsolve reads only versions 1 and 2
journal-damaged = this line is damaged, so the journal was left as it is; delete the line to use the rest
journal-damaged-description = this line should name the board, and is damaged, so the journal was left as it is; copy the line from a new journal of the same board
journal-other-problem = this journal is of `{ $found }`, not of `{ $expected }`; give each board and rules a file of its own
journal-not-a-file = a journal must be an ordinary file
journal-in-use = another solve is writing this journal; give each its own, and join them afterwards
journal-unreadable = cannot read the journal: { $why }
journal-unwritable = cannot write the journal: { $why }
journal-second-case = a journal is for one case, and this is a second
journal-bad-message = the driver and a worker do not understand each other ({ $why }); install the same version of gridsolve on every machine
journal-false-result = a worker sent a false result, so the solve was ended; check that every machine has the same version of gridsolve
journal-joined = { $count ->
        [one] Added 1 claim.
       *[other] Added { $count } claims.
    }
