## tree

help-tree = Show the winner's strategy against every reply
help-depth = Show only the first N moves, counting both players'
tree-heading = Strategy tree
tree-title = { $of }'s winning strategy from { $position }
tree-draw = It is a draw: neither player can force a win, so there is no strategy tree.
tree-reading = The tree has every move of { $other }'s, and one winning move at each turn of { $of }'s. A line gives the move's number, the player, the move and the position that it leaves.
tree-won = { $player } wins
tree-cut = play goes on, past the depth that is shown
tree-flattened = Lines marked ┊ are indented no further. Each answers the nearest line above whose number is one less.
tree-legend-winner = { $of }'s winning move
tree-legend-loser = each move that { $of } can make
tree-note-not-fastest = the game is too large to search in full, so the winner's moves win but may not be the fastest
tree-limit = the tree has more than { $most } nodes
tree-hint = cut it with `--depth { $depth }` or less; a picture holds { $most } nodes, and needs `--depth { $picture_depth }` or less
tree-limit-picture = the tree has { $n } nodes, and a picture holds { $most }
tree-hint-picture = cut it with `--depth { $depth }` or less

## Pictures

help-svg = Draw the answer in this SVG file; `-` prints the picture alone
picture-title = Winning and losing positions
picture-win = winning position: the player to move wins
picture-loss = losing position: the player to move loses
picture-gap = not in the table
picture-number = the winner needs n moves of their own; 0: play has stopped
picture-strip = Above each cell: { $axis }.
picture-folded = Read it like text, { $n } cells to a line. On the left: { $axis } in the line's first cell.
picture-cropped = Only { $shown } of the { $n } positions fit. Narrow the range to see others.
file-unwritable = cannot write `{ $path }`: { $reason }

## play

help-play = Play against the solver, with hints and undo
help-play-player = Your side (default: first)
play-heading = The game
play-sides = You are { $you } and move { $side }. Kamni is { $other }.
play-instructions = Type a move with its sign (+1, -2, *2, /2, pass), or the position to leave (several heaps: 3, 5). A number without a sign is always the position to leave. Commands: hint, undo, moves, help, quit.
play-prompt = Position { $position }. Your move:
play-which = That can mean several moves:
play-prompt-choice = Which one (1 to { $n })?
play-undone = Your last move is taken back.
play-nothing-to-undo = You have made no move to take back.
play-unreadable = this is neither a move nor a command; `help` shows how to type them
play-heap-count = a position here has { $n } { PLURAL($n) ->
        [one] number
       *[other] numbers
    }, one for each heap, as in { $from }
play-no-change = that is the position now, and a move must change it
play-no-pass = the rules do not let you pass here
play-overdrawn = no heap has { $n } { PLURAL($n) ->
        [one] stone
       *[other] stones
    } to take
play-no-such-move = the rules give no such move from { $from }
play-breaks-limit = the position after this move would break the rules' limit
play-not-yours = only the other player may play `{ $item }`
play-condition-fails = the condition of `{ $item }` does not hold here
play-used-up = the move `{ $item }` has been used up
play-repeats = the rules forbid repeating this move (`{ $item }`) now
play-hint-bare-number = a number without a sign is the position to leave; if you meant the number of stones, type `{ $typed }`
play-hint-win = You can win: play { $best }.
play-hint-resist = Every move loses against best play. This one holds out longest: { $best }.
play-hint-loss = Every move loses against best play. You might try { $best }.
play-hint-draw = You cannot force a win, but { $best } keeps the draw.
play-hint-unsettled = The search has not settled this position. It found no loss after { $best }.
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
picture-grundy = the position's Grundy value
