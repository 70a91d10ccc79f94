help-plot = Draw the row with its runs marked, into this SVG file; `-` prints the picture alone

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
