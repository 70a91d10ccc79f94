help-segment-questions = What to look for
help-segment-min = The least sum instead of the greatest
help-segment-changes = The numbers are levels, such as prices: sum their changes
help-segment-allow-empty = Give no run where none beats 0
help-segment-min-len = Only runs of at least N numbers
help-segment-max-len = Only runs of at most N numbers
help-segment-divisible-by = Only runs whose sum is divisible by K
help-segment-ties = Among equal sums, the shortest or the longest run (default: the earliest end)
help-segment-circular = A run may wrap from the end of the row to its start
help-segment-all = Every maximal run with a positive sum, in row order
help-segment-top = The K greatest of the maximal runs, best first

segment-zero = `{ $flag }` must be 1 or more
segment-hint-empty = to allow the empty run, add `--allow-empty`
segment-hint-conflict = leave one of the two out
segment-note-bounds = `--min-len { $least }` is greater than `--max-len { $most }`, so no run can fit

segment-least-sum = Least sum: { $sum }
segment-rise = Greatest rise: { $sum }
segment-fall = Deepest fall: { $sum }
segment-change = { $goal ->
        [least] Least
       *[greatest] Greatest
    } sum of changes: { $sum }
segment-levels = from the level at index { $first } to the level at index { $last } (counting from 0)
segment-indices-wrapped = from index { $first } to the end of the row, then from its start to index { $last } (counting from 0)
segment-lines-wrapped = from line { $first } of the input round to line { $last }
segment-label = labelled “{ $label }”
segment-labels = from “{ $first }” to “{ $last }”
segment-length-changes = { $n } { PLURAL($n) ->
        [one] change
       *[other] changes
    } of { $count }

segment-one-level = The row has only one level, so it has no changes and no run.
segment-none-fits = No run meets the conditions.
segment-none-fits-and-gains = No run that meets the conditions has a { $goal ->
        [least] negative
       *[greatest] positive
    } sum, so the answer is the empty run, with the sum 0.
segment-none-gains = No { $terms ->
        [changes] run of changes
       *[numbers] run
    } has a { $goal ->
        [least] negative
       *[greatest] positive
    } sum.

segment-conditions = Conditions:
segment-if-length = the run's length{ $terms ->
        [changes] , counted in changes,
       *[numbers] { "" }
    } is { $bounds }
segment-exactly = exactly { $n }
segment-between = from { $least } to { $most }
segment-at-least = at least { $n }
segment-at-most = at most { $n }
segment-if-divisible = the sum is divisible by { $divisor }
segment-if-shortest = among equal sums, the shortest run wins
segment-if-longest = among equal sums, the longest run wins
segment-if-circular = the row is a circle: a run may wrap from its end to its start

segment-all = Maximal { $terms ->
        [changes] runs of changes
       *[numbers] runs
    } with a { $goal ->
        [least] negative
       *[greatest] positive
    } sum, in row order: { $n }
segment-top = The { PLURAL($n) ->
        [one] maximal run
       *[other] { $n } maximal runs
    } with the { $goal ->
        [least] least
       *[greatest] greatest
    } { $terms ->
        [changes] sum of changes
       *[numbers] sum
    }:
segment-top-all = Maximal { $terms ->
        [changes] runs of changes
       *[numbers] runs
    } with a { $goal ->
        [least] negative sum, the least
       *[greatest] positive sum, the greatest
    } first. The row has only { $n }:
segment-table-legend = { $terms ->
        [changes] First and Last are the indices of two levels, counting from 0. Length counts the changes between them.
       *[numbers] First and Last are indices, counting from 0. Both are included.
    }
segment-column-sum = Sum
segment-column-first = First
segment-column-last = Last
segment-column-length = Length
segment-column-lines = Lines
segment-column-from = From
segment-column-to = To

halving-changes = First each level is replaced by its change from the level before, and the changes are the row that is halved. Indices still name levels: [0..2] is the way from level 0 to level 2, which takes two changes.
halving-allow-empty = The halving looks among runs that are not empty. If the best of them does not beat 0, the empty run takes its place.
halving-answer-change = The last line is the whole row, so its best run is the answer: the single change { $run }, which is { $sum }.
