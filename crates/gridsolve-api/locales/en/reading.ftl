reading-on-line = Line { $line }: { $problem }
reading-output-skipped = skipped the sample's output, from here to the end
reading-with-remedy = { $problem }; { $remedy }
reading-with-note =
    { $problem }
    { $note }

## Each remedy, in terms of a flag of the command line and of a control of the page.

reading-flag-settle = if this is the board that you meant, --settle lets it fall and clear first, which makes it another level
reading-flag-bottom-up = it looks upside down: --bottom-up takes the first row for the floor
reading-flag-top-down = its last row looks like the floor: leave out --bottom-up
reading-flag-to-move = --to-move says whose turn it is
reading-flag-picture-format = if this is a row of a text grid, say --input picture
reading-flag-move-the-box = if the board has 7 columns, say --rules move-the-box
reading-flag-mayan = this looks like a Mayan level, which `gridsolve mayan` reads
reading-flag-stake = this looks like a Stake position, which `gridsolve stake` reads
reading-control-settle = if this is the board that you meant, you can let it fall and clear first, which makes it another level
reading-control-bottom-up = it looks upside down: you can read it from the bottom up
reading-control-top-down = its last row looks like the floor: read it from the top down
reading-control-to-move = choose who is to move
reading-control-picture-format = if this is a row of a text grid, choose the format "Text grid"
reading-control-move-the-box = if the board has 7 columns, choose the rules of Move the Box
reading-control-mayan = this looks like a Mayan level: switch to Mayan to open it
reading-control-stake = this looks like a Stake position: switch to Stake to open it
