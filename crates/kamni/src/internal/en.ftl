feed-other-release = a part of the row was read by another release of Kamni; install the same one on every worker
feed-note-near-zero = the result is so small that rounding the floats may have changed it, or which run or move is best; give `Decimal` or whole numbers to be sure
feed-too-wide = the floats differ too much in size: the answer depends on the small ones, which had to be rounded away
feed-hint-too-wide = round the tiny values to 0, or replace the huge ones with smaller ones
feed-units = All sums and numbers below are in units of 1e{ $exponent }.

sentence-players = players
sentence-start = start
sentence-moves = moves
sentence-restriction = restriction
sentence-end = end of the game
sentence-winner = winner
sentence-example = example
sentence-question = question
sentence-boilerplate = adds no rule
