-add = choose
-remove = turn off

# Other advice, where the page has no such option as the program has.
strategy-unknown = the strategy reads an unknown that has no value
hint-max-steps = try smaller numbers; the Kamni program for a computer can be given a higher limit
hint-max-memory = try smaller numbers; the Kamni program for a computer can use more memory
hint-no-moves = add a move, as in `take: 1, 2`
hint-no-heaps = add the heaps, as in `heaps: 15`
hint-declare = an unknown is a capital letter with a range, as in `range: { $name } in 1..100`
hint-let = choose its value, such as { $name } = { $value }
strategy-written = The same rule as a formula for “Check my strategy”:
strategy-flags = { $strategy }
tree-hint = show { $picture_depth } or fewer moves
tree-hint-picture = show { $depth } or fewer moves
pattern-look-further = Nothing is proved: heaps up to { $n } are not enough.
input-hint-empty = type some numbers, such as `1, -2, 3`, or choose a file
input-note-commas = “Decimal mark” does not apply here: inside brackets, commas always separate numbers
template-hint-worksheet = paste it under “Class set”, or put a number in place of { $name }
