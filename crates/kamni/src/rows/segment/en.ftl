segment-conflict = { OPTION($flag) } cannot be used with { OPTION($other) }
input-note-newest-first = the dates run from the newest to the oldest, and changes were taken in that order, so a rise here is a fall in time; { -add } { SWITCH("reverse") } to go from the oldest
plot-title = A row of { $n } { PLURAL($n) ->
        [one] value
       *[other] values
    }
plot-numbers = The numbers
plot-totals = Their running total
plot-levels = The levels
plot-index = index, from 0
plot-run = Indices { $first } to { $last }: the sum is { $sum }
plot-change = From index { $first } to index { $last }: the change is { $sum }
plot-labelled = { $run } ({ $first } — { $last })
plot-runs = Runs found: { $n }
plot-no-run = No run meets the conditions.
plot-shrunk = Each column of the picture spans the least and the greatest of { $n } neighbouring values.
range-empty = the range holds no number
range-past-end = the row has no index { $index }: its last is { $last }
range-skipped = the value at index { $index } is missing, and was skipped
halving-heading = Divide and conquer
halving-single = The row has one number, so there is nothing to halve: that number is the only run.
halving-idea = Halve the row, then each half, down to single numbers: a single number is its own best run. Then put the parts together again. A run's two ends are both in the left half, both in the right, or one in each: there is no fourth case. So a part's run with the { $goal ->
        [least] least
       *[greatest] greatest
    } sum is one of three candidates:
halving-idea-left = the best run of the left half, already found;
halving-idea-right = the best run of the right half, already found;
halving-idea-crossing = the best run that crosses the middle. It is two pieces that touch the middle, and neither depends on the other. Add up numbers from the middle leftwards and keep the { $goal ->
        [least] least
       *[greatest] greatest
    } sum, then do the same rightwards. Of pieces with equal sums, keep the shorter.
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
halving-answer-crossing = The answer is the whole row's best run: { $run }, with the sum { $sum }. It crosses the middle of the part { $part }.
halving-answer-single = The answer is the whole row's best run: the single number { $sum }, at index { $index }.
segment-sum = Greatest sum: { $sum }
segment-index = index { $index } (counting from 0)
segment-indices = indices { $first } to { $last } (counting from 0, both included)
segment-length = { $n } { PLURAL($n) ->
        [one] number
       *[other] numbers
    } of { $count }
segment-line = line { $line } of the input
segment-lines = lines { $first } to { $last } of the input
segment-zero = { OPTION($flag) } must be 1 or more
segment-hint-empty = to allow the empty run, { -add } { SWITCH("allow-empty") }
segment-hint-conflict = leave one of the two out
segment-note-bounds = { OPTION("min-len", $least) } is greater than { OPTION("max-len", $most) }, so no run can fit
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
halving-answer-change = The answer is the whole row's best run: the single change { $run }, which is { $sum }.
halving-running-sum = Sum from the middle
halving-outward = Go outward from the middle of the part { $part }. The { $goal ->
        [least] least
       *[greatest] greatest
    } sum is { $left } on the left (the piece { $suffix }) and { $right } on the right (the piece { $prefix }). Together they make { $working }.
halving-cost = The cost: each level of halving adds each of the n numbers once, and there are about log₂ n levels, so the time is O(n log n). Here that is at most { $additions } additions, where trying every run would take n(n + 1)/2 = { $runs } sums.
segment-total = { $goal ->
        [least] Least
       *[greatest] Greatest
    } total{ $terms ->
        [changes] {" "}of changes
       *[numbers] {""}
    }: { $sum }, in { $n } { PLURAL($n) ->
        [one] run
       *[other] runs
    }
segment-if-runs = the runs do not overlap, and their number is { $bounds }
segment-no-room = The row has no room for that many runs.
