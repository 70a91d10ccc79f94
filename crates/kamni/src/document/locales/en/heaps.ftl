## solve

heading-answer = Answer
heading-played = The moves so far
heading-moves = { $of }'s moves from { $position }
answer-wins = { $player }, the { $side } player, wins.
answer-draw = It is a draw: neither player can force a win.
answer-over-draw = Play has already stopped, in a draw.
answer-over = Play has already stopped.
answer-length-own = With best play the game lasts { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    } and ends with { $of }'s move number { $turn }.
answer-length-other = With best play the game lasts { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    }, and { $player } has to make the last.
answer-length-left = With best play the game lasts { $n } more { PLURAL($n) ->
        [one] move
       *[other] moves
    }.
answer-length-at-most = The game need last no more than { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    }; a faster win may lie beyond the search's horizon.
answer-winning-moves = { PLURAL($n) ->
        [1] The winning move leaves
       *[other] The winning moves leave
    } { $positions }.
column-player = Player
column-move = Move
column-leaves = Leaves
column-verdict = Then, with best play
played-threw-win = ← a mistake: it throws the win away
played-threw-draw = ← a mistake: it throws the draw away
action-pass = pass
verdict-over = { $player } has won
verdict-wins = { $player } wins, { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    } later
verdict-wins-at-most = { $player } wins, at most { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    } later
verdict-draw = a draw
verdict-unsettled = unsettled
moves-left-out = { $n } more { PLURAL($n) ->
        [one] move is
       *[other] moves are
    } not shown.
moves-overflow = Moves that lead past 64 bits are not shown, and are unsettled.
moves-incomplete = The search could not settle every move, so there may be more winning ones.

## ask

heading-answers = Answers
reply = Answer: { $values }
reply-none = Answer: there is no such value
reply-fewer = No other value was found.
reply-incomplete = { $name } was tried up to { $edge }; larger values might change the answer.

## table

axis-heap = heap
axis-heap-number = heap { $n }
axis-outcome = outcome
table-axes = Down the side: { $side }. Along the top: { $top }.
legend-win = +n: the player to move wins, in n moves of their own
legend-loss = −n: the player to move loses; the opponent needs n moves
legend-over = n = 0: play has already stopped
legend-draw = =: a draw
table-see-csv = `--csv` and `--json` list each position with its winning moves.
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
context-turn = { $of } to move
context-barred = { $whose ->
        [mover] barred now
       *[opponent] barred to the opponent
    }: { $move }
context-used = { $whose ->
        [mover] used up
       *[opponent] used up for the opponent
    }: { $moves }
