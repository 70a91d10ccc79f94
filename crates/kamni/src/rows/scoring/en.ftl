ends-rules = The row has { $stones }, and { $first } moves first. A move takes one stone from either end.
ends-column = End
ends-front = front
ends-back = back
ends-line-too-long = the optimal play from both ends is found for rows of length up to { $most }, and this row's length is { $n }
ends-hint-line = { -remove } { SWITCH("line") } to get the winner and the scores, or raise { OPTION("max-steps") }
backward-heading = Working back from the end
backward-no-move = The row is shorter than the smallest take, so nobody moves and nobody scores.
backward-idea = Stones are taken only from the front, so a position is known by i, the first stone left. Let dp[i] be its lead: how many points more than the opponent the player to move gets from the remaining stones, if both play their best. With no move to make the lead is 0, so dp[{ $n }] = 0. A player who takes k stones scores their values, and the opponent then gains the lead dp[i+k], which must be subtracted. The best move counts:
backward-column-take = Take { $n }
backward-column-working = Working
backward-column-best = Best take
backward-legend = The table is filled from the end of the row, so that the right-hand side is always known. A take that does not fit is left out. Of equally good takes, the smallest is named.
backward-legend-best = The maximum is over every legal k. The table is filled from the end of the row, so that the right-hand side is always known. There are many takes, so only the best is worked out; of equally good ones, the smallest.
backward-shortened = The dots stand for { $n } more { PLURAL($n) ->
        [one] line
       *[other] lines
    }, filled in the same way.
backward-last = The last line is the whole row with { $first } to move: { $working }. So dp[0] { $sign } 0: { $result }.
backward-openings = What each first move leads to
backward-opening = Suppose { $made }. The opponent's lead is then { $reply }, so the move gives { $working }: { $result }.
backward-move = { $player } takes { $stones } (worth { $points })
backward-line = Then { $moves }. { $scores }
backward-line-over = No move is left. { $scores }
backward-line-shortened = Then { $moves }, and so on.
backward-openings-shortened = First moves followed here: { $shown } of { $all }, the best among them.
takes-unreadable = `{ $word }` is neither a whole number nor a range
takes-not-positive = a move must take at least one stone
takes-backwards = the range `{ $word }` ends before it starts
takes-hint = write takes such as `1..3` or `1,3,4`
row-alice = Alice
row-bob = Bob
row-tie = Best play ends in a tie. { $scores }
row-rules = The row has { $stones }, and { $first } moves first. Stones taken from the front in one move: { $takes }.
row-takes-from = { $least } or more
row-takes-between = { $least } to { $most }
row-leftover = Play stops with { $stones } left, worth { $sum }: no take fits, so nobody scores { PLURAL($n) ->
        [one] it
       *[other] them
    }.
row-openings = { $first }'s first move
row-opening-wins = { $player } wins
row-opening-ties = a tie
row-opening-best = best
row-line = The optimal play
row-column-take = Stones
row-column-margin = Final lead
row-column-result = Result
row-column-move = Move
row-column-player = Player
row-column-points = Points
row-shortened = Moves shown: { $shown } of { $all }. { SWITCH("json") } gives them all.
backward-row = Number the stones from 0, and let a[i] be the value of stone i.
row-wins = With best play { $result }. { $scores }
row-scores = { $first } ends with { $one } and { $second } with { $other }.
row-players = the players need two different names, each of at most { $n } characters
row-hint-players = put a comma between them: `Ann, Ben`
ends-rules-takes = The row has { $stones }, and { $first } moves first. A move takes stones from one end or the other: { $takes }.
intervals-heading = The table of intervals
intervals-idea = Number the stones from 0, and let a[i] be the worth of stone i. Stones go only from the ends, so what is left is always an interval, from some i to some j. Let dp[i][j] be the lead that the player to move can force on it, or 0 if there is no move. Whoever takes k stones gets their worth, and the opponent's lead on the rest is subtracted. The best of all allowed k and both ends is chosen:
intervals-legend = Shorter intervals are filled in first, so the right-hand side is always known. The rows below are i, and the numbered columns are j.
intervals-shortened = The row is long, so only the intervals within its first { $n } stones are shown. The others are found in the same way.
intervals-answer = On the whole row { $first } does best to take { $stones } from the { $side ->
        [front] front
       *[back] back
    }, worth { $points }. The opponent's lead on the rest is { $reply }, so dp[0][{ $last }] = { $margin }: { $result }.
