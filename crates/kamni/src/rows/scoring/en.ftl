ends-rules = The row has { $stones }, and Alice moves first. A move takes one stone from either end.
ends-column = End
ends-front = front
ends-back = back
ends-with-take = { OPTION("from", "ends") } cannot be combined with { OPTION("take") }: a move from either end takes one stone
ends-with-explain = { OPTION("from", "ends") } cannot be combined with { SWITCH("explain") }
ends-hint-explain = { SWITCH("line") } shows the optimal play, move by move
ends-line-too-long = the optimal play from both ends is found for rows of length up to { $most }, and this row's length is { $n }
ends-hint-line = { -remove } { SWITCH("line") } to get the winner and the scores, or raise { OPTION("max-steps") }
backward-heading = Working back from the end
backward-no-move = The row is shorter than the smallest take, so nobody moves and nobody scores.
backward-idea = Stones are taken only from the front, so a position is known by how many are left. For each position we find its lead: how many points more than the opponent the player to move gets from the remaining stones, if both play their best. A negative lead means falling behind. With no move to make, the lead is 0.
backward-recurrence = After a move it is the opponent's turn, in a shorter row whose lead we already know. So a move is worth the points taken minus the lead of the position that it leaves. The greatest of these differences is the lead of the position.
backward-column-left = Left
backward-column-front = Front stone
backward-column-take = Take { $n }
backward-column-working = Working
backward-column-lead = Lead
backward-column-best = Best take
backward-legend = Under “Take { $n }”, for example, the lead subtracted is that of the line with { $n } fewer left. Of equally good takes, the smallest is named.
backward-legend-best = There are many takes, so only the best is worked out; of equally good ones, the smallest.
backward-shortened = The dots stand for { $n } more { PLURAL($n) ->
        [one] line
       *[other] lines
    }, filled in the same way.
backward-last = The last line is the whole row with Alice to move: her lead is { $lead }.
backward-openings = What each first move leads to
backward-opening = If Alice takes { $stones }, she scores { $points }, and Bob's lead on the rest is { $reply }. Her lead is { $working }: { $result }.
backward-move = { $player } takes { $stones } (worth { $points })
backward-line = Then { $moves }. Alice ends with { $alice } and Bob with { $bob }.
backward-line-over = Bob has no move. Alice ends with { $alice } and Bob with { $bob }.
backward-line-shortened = Then { $moves }, and so on.
backward-openings-shortened = First moves followed here: { $shown } of { $all }, the best among them.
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
row-shortened = Moves shown: { $shown } of { $all }. { SWITCH("json") } gives them all.
