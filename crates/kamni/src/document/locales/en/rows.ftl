help-row = Solve the scoring game on a row of stones (Stone Game III)
help-row-take = How many stones a move may take, such as 1..3 (the default), 1,3,4 or 2..
help-row-line = Show the optimal play, move by move
help-segment = Find the run of a row with the greatest sum (the maximum subarray)
value-row-takes = TAKES

takes-unreadable = `{ $word }` is neither a whole number nor a range
takes-not-positive = a move must take at least one stone
takes-backwards = the range `{ $word }` ends before it starts
takes-hint = write takes such as `1..3` or `1,3,4`

row-alice = Alice
row-bob = Bob
row-alice-wins = With best play Alice wins: she scores { $alice } and Bob scores { $bob }.
row-bob-wins = With best play Bob wins: he scores { $bob } and Alice scores { $alice }.
row-tie = Best play ends in a tie: Alice scores { $alice } and Bob scores { $bob }.
row-rules = The row has { $stones }, and Alice moves first. Stones taken from the front in one move: { $takes }.
row-takes-from = { $least } or more
row-takes-between = { $least } to { $most }
row-leftover = Play stops with { $stones } left, worth { $sum }: no take fits, so nobody scores { PLURAL($n) ->
        [one] it
       *[other] them
    }.
row-openings = Alice's first move
row-opening-wins = Alice wins
row-opening-loses = Bob wins
row-opening-ties = a tie
row-opening-best = best
row-line = The optimal play
row-column-take = Stones
row-column-margin = Alice's final lead
row-column-result = Result
row-column-move = Move
row-column-player = Player
row-column-points = Points
row-column-score = Alice : Bob
row-shortened = Moves shown: { $shown } of { $all }. `--json` gives them all.

segment-sum = Greatest sum: { $sum }
segment-index = index { $index } (counting from 0)
segment-indices = indices { $first } to { $last } (counting from 0, both included)
segment-length = { $n } { PLURAL($n) ->
        [one] number
       *[other] numbers
    } of { $count }
segment-line = line { $line } of the input
segment-lines = lines { $first } to { $last } of the input
