# The words around an option, which a shell without flags may replace.
-add = add
-remove = leave out

label-error = error
label-limit = limit reached
label-hint = hint
place-line = line { $line }, column { $column }
place-column = column { $column }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
stones = { $n } { PLURAL($n) ->
        [one] stone
       *[other] stones
    }
cancelled = the work was cancelled
limit-steps = this needs more than the limit of { $n } { PLURAL($n) ->
        [one] step
       *[other] steps
    }
hint-max-steps = smaller numbers need fewer; { OPTION("max-steps") } raises the limit
limit-memory = this needs more than the limit of { $size } of memory
hint-max-memory = smaller numbers need less; { OPTION("max-memory") } raises the limit, as in { OPTION("max-memory", "8G") }
size-bytes = { $n } { PLURAL($n) ->
        [one] byte
       *[other] bytes
    }
size-mebibytes = { $n } MiB
size-gibibytes = { $n } GiB
limit-foreseen = { $limit }: { $needed }
needed-steps = at least { $n }
needed-memory = { $size } or more
needed-positions = play can reach at least { $n } positions
count-whole = { $n }
count-tenths = { $whole }.{ $tenths }
count-millions = { $n } million
count-billions = { $n } billion
count-trillions = { $n } trillion
count-power = 10^{ $n }
progress-moves = moves tried: { $n }
progress-positions = moves tried: { $moves }, positions: { $n }
progress-numbers = numbers read: { $n }
progress-values = values tried: { $n } of { $all }
progress-variants = variants: { $n } of { $wanted }, tries: { $tried } of { $choices }
progress-time-left = { $done }; at most { $time } left
time-seconds = { $n } s
time-minutes = { $n } min
time-hours = { $n } h
input-overflow = a sum does not fit in 128 bits (38 digits, counting the row's decimal places)
input-hint-overflow = round the numbers to fewer decimal places, or state them in larger units
number-unreadable = `{ $text }` is not a number that can be kept exactly
printed-solution = Worked solution
printed-crowded = { $wanted } variants do not fit on a page even in small type, so each page has { $n }
