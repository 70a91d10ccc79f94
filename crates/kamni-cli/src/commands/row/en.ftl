help-row-from = Where a move takes stones: `front` (the default), or `ends` for either end (one stone, unless --take says otherwise)
help-row-explain = Show the working: the table filled from the end, and what each first move leads to
help-row = Solve the scoring game on a row of stones (Stone Game III)
help-row-take = How many stones a move may take, such as 1..3 (the default), 1,3,4 or 2..
help-row-line = Show the optimal play, move by move
value-row-takes = TAKES
help-row-players = The players' names, in place of Alice and Bob: "Ann, Ben"
