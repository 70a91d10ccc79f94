limit-endless-table = play can reach positions without end, so they cannot be listed
hint-endless-table = check `end`, or bound the heaps with `limit`
hint-long-table = a table lists all that play can reach from one start, or else only the starts, as with `heaps: S` and `range: S in 1..100`; { hint-max-memory }
note-table-cut = the range is open, so the table shows its first { $n } values
picture-grundy = the position's Grundy value
column-grundy = Grundy value
legend-zero-over = 0 beside a sign: the game is already over

## table

axis-heap-number = heap { $n }
table-axes = Down the side: { $side }. Along the top: { $top }.
legend-win = +n: the player to move wins, in n moves of their own{ $last ->
        [loser] , or n − 1 if the opponent makes the last move
       *[winner] {""}
    }
legend-loss = −n: the player to move loses; the opponent needs n moves{ $last ->
        [loser] , or n − 1 if the loser makes the last move
       *[winner] {""}
    }
legend-finished-left-out = rows and columns in which the game is already over are left out
legend-over = n = 0: play has already stopped
table-see-csv = { SWITCH("csv") } and { SWITCH("json") } list each position with its winning moves.
table-maybe-more = perhaps others
outcome-win = win
outcome-loss = loss
outcome-draw = draw
column-position = Position
column-context = Other state
column-outcome = For the mover
column-plies = Moves left
column-winning = Winning moves leave
csv-outcome = outcome
csv-plies = plies
csv-winning = winning moves

## Pictures

picture-title = Winning and losing positions
picture-gap = not in the table
picture-number = the winner needs n moves of their own; 0: play has stopped
picture-strip = Above each cell: { $axis }.
picture-folded = Read it like text, { $n } cells to a line. On the left: { $axis } in the line's first cell.
picture-cropped = Only { $shown } of the { $n } positions fit. Narrow the range to see others.
