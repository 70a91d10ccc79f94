## play

play-heading = The game
play-sides = You are { $you } and move { $side }. Kamni is { $other }.
play-unreadable = this is neither a move nor a command; `help` shows how to type them
play-heap-count = a position here has { $n } { PLURAL($n) ->
        [one] number
       *[other] numbers
    }, one for each heap, as in { $from }
play-no-change = that is the position now, and a move must change it
play-no-pass = the rules do not let you pass here
play-overdrawn = there is not enough to take { $n }
play-no-such-move = the rules give no such move from { $from }
play-breaks-limit = the position after this move would break the rules' limit
play-not-yours = only the other player may play `{ $item }`
play-condition-fails = the condition of `{ $item }` does not hold here
play-used-up = the move `{ $item }` has been used up
play-repeats = the rules forbid repeating this move (`{ $item }`) now
play-hint-bare-number = a number without a sign is the position to leave; if you meant the amount, type `{ $typed }`
play-hint-win = You can win: play { $best }.
play-hint-resist = Every move loses against best play. This one holds out longest: { $best }.
play-hint-loss = Every move loses against best play. You might try { $best }.
play-hint-draw = You cannot force a win, but { $best } keeps the draw.
play-hint-unsettled = The search has not settled this position. It found no loss after { $best }.
play-length-left = With best play the game lasts { $n } more { PLURAL($n) ->
        [one] move
       *[other] moves
    }, counting both players'.
play-heading-review = Review
play-won = You have won!
play-lost = { $player } has won.
play-drawn = The game is drawn.
play-unfinished = The game was left unfinished.
play-record = Positions: { $positions }.
play-turned = The game turned on move { $n }. In position { $from }, the move { $made } threw away the { $lost }; { $best } would have kept it.
play-lost-from-start = The game never turned: against best play your side loses from the start. Try the other side.
play-no-mistake = The game never turned: you made no mistake.
play-unsettled = The search has not settled every position of this game, so it cannot say whether the game turned.
