feed-missing = the value at index { $index } is missing
feed-other-release = a part of the row was read by another release of Kamni; install the same one on every worker
feed-note-near-zero = the result is so small that rounding the floats may have changed it, or which run or move is best; give `Decimal` or whole numbers to be sure
feed-too-wide = the floats differ too much in size: the answer depends on the small ones, which had to be rounded away
feed-hint-too-wide = round the tiny values to 0, or replace the huge ones with smaller ones
feed-units = All sums and numbers below are in units of 1e{ $exponent }.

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
foreign-note-unsettled = some first moves could not be settled within the limits, so there may be more winning moves
foreign-limit = the game is not settled within the limit of { $n } { PLURAL($n) ->
        [one] position
       *[other] positions
    }
foreign-hint-limit = `max_positions` raises the limit; check also that the positions can run out
