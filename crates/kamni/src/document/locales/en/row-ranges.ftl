range-empty = the range holds no number
range-past-end = the row has no index { $index }: its last is { $last }
range-skipped = the value at index { $index } is missing, and was skipped
number-unreadable = `{ $text }` is not a number that can be kept exactly
