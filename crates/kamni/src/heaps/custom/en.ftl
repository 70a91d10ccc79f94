foreign-winner = { $winner ->
        [first] The first player wins.
        [second] The second player wins.
       *[draw] The game is a draw: neither player can force a win.
    }
foreign-winning-moves = The winning first moves leave:
foreign-line = With best play the game lasts { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    }:
foreign-limit = the game is not settled within the limit of { $n } { PLURAL($n) ->
        [one] position
       *[other] positions
    }
foreign-hint-limit = `max_positions` raises the limit; check also that the positions can run out
foreign-note-unsettled = some first moves could not be settled within the limits, so there may be more winning moves
