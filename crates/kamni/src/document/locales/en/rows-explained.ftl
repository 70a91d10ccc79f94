help-row-explain = Show the working: the table filled from the end, and what each first move leads to
help-segment-explain = Show the working: the halving, with the three candidates of each step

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

halving-heading = Divide and conquer
halving-single = The row has one number, so there is nothing to halve: that number is the only run.
halving-idea = Halve the row, then each half, down to single numbers: a single number is its own best run. Then put the parts together again. The best run of a part is the one with the { $goal ->
        [least] least
       *[greatest] greatest
    } sum among three candidates:
halving-idea-left = the best run of the left half, already found;
halving-idea-right = the best run of the right half, already found;
halving-idea-crossing = the best run that crosses the middle. Add up numbers from the middle leftwards and keep the { $goal ->
        [least] least
       *[greatest] greatest
    } sum, do the same rightwards, and join the two pieces. Of pieces with equal sums, keep the shorter.
halving-index = Index
halving-number = { $terms ->
        [changes] Change
       *[numbers] Number
    }
halving-legend = Each line below joins two halves. A candidate is written as its sum, then its indices in brackets.
halving-legend-shortened = The row is long, so only the parts that hold the answer are shown, from the smallest to the whole row. A candidate is written as its sum, then its indices in brackets.
halving-column-part = Part
halving-column-left = Left
halving-column-right = Right
halving-column-crossing = Crossing
halving-column-chosen = Best
halving-left = left
halving-right = right
halving-crossing = crossing
halving-ties = A star (*) marks a step where candidates share the { $goal ->
        [least] least
       *[greatest] greatest
    } sum. The one that ends earliest is kept, and if they end together, the shorter.
halving-answer-crossing = The last line is the whole row, so its best run, { $run }, is the answer. It was found across the middle of the part { $part }, by joining { $suffix } and { $prefix }: { $working }.
halving-answer-single = The last line is the whole row, so its best run is the answer: the single number { $sum }, at index { $index }.
