help-row-from = Where a move takes stones: `front` (the default), or `ends` for one stone from either end

ends-rules = The row has { $stones }, and Alice moves first. A move takes one stone from either end.
ends-column = End
ends-front = front
ends-back = back

ends-with-take = `--from ends` cannot be combined with `--take`: a move from either end takes one stone
ends-with-explain = `--from ends` cannot be combined with `--explain`
ends-hint-explain = `--line` shows the optimal play, move by move
ends-line-too-long = the optimal play from both ends is found for rows of length up to { $most }, and this row's length is { $n }
ends-hint-line = leave out `--line` to get the winner and the scores, or raise `--max-steps`
