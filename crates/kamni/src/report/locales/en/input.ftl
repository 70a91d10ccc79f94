input-unreadable = cannot read the row: the system reports "{ $reason }"
input-empty = there are no numbers in the row
input-mend-empty = name a file with numbers, or give them as in `--values "1,-2,3"`
input-not-a-number = `{ $word }` is not a number
input-mend-number = write numbers such as -12, 3.5 or 1e-5, with spaces, commas or line breaks between them and no other text
input-not-text = this is not a text file
input-mend-not-text = save the numbers as plain text
input-too-large = `{ $word }` does not fit in 128 bits (38 digits)
input-too-long = a value is longer than the limit of { $n } bytes
input-overflow = a sum does not fit in 128 bits (38 digits, counting the row's decimal places)
input-mend-overflow = round the numbers to fewer decimal places, or state them in larger units
input-missing = a value is missing
input-mend-missing = `--missing skip` leaves such values out, and `--missing zero` reads them as 0
input-comma = `{ $word }` may be one number with a decimal comma, or two numbers
input-mend-comma = add `--decimal comma` if commas mark fractions, or `--decimal point` if they separate numbers
input-stray-comma = commas mark fractions in this row, but the one in `{ $word }` is not between digits
input-mend-stray-comma = separate the numbers with spaces or semicolons, or add `--decimal point` if commas separate them
input-thousands = `{ $text }` may be one number with its thousands marked, or several numbers
input-second-value = the file starts as one number a line, but this line has more, or a number with its thousands marked
input-mend-thousands = remove the marks between thousands; or, if these are separate numbers, put the whole list in square brackets
input-table = this looks like a table of { $n } columns, not one row of numbers
input-mend-table = keep only the column that you need; or, to read every number in order, put the whole list in square brackets
input-unclosed = the list has no closing `{ $bracket }`
input-mend-unclosed = check that the whole list was copied
input-after-bracket = there is text after the end of the list
input-bad-count = the first value should be the count of the rest, a whole number that is not negative
input-count-mismatch = the first number gives the count as { $stated }, but { $n } { PLURAL($n) ->
        [one] value follows
       *[other] values follow
    }
input-mend-count = if the first number is part of the row, leave out `--count-first`
input-note-count = the first number, { $n }, equals the count of the rest and was read as part of the row; if it is the row's length, add `--count-first`
input-note-commas = `--decimal comma` does not apply here: in `--values` and inside brackets, commas always separate numbers
input-note-rounded = { $n } { PLURAL($n) ->
        [one] number was
       *[other] numbers were
    } rounded to { $places } decimal places
input-note-skipped = { $n } missing { PLURAL($n) ->
        [one] value was
       *[other] values were
    } left out
input-note-zeroed = { $n } missing { PLURAL($n) ->
        [one] value was
       *[other] values were
    } read as 0

input-prompt = Type the numbers, then press { $keys } on an empty line.
help-reading = Reading the row
help-row-file = A text file of numbers; `-` or nothing reads standard input
help-values = The numbers themselves, as in "1,-2,3" or "[1, -2, 3]"
help-count-first = The first number is the count of the rest
help-decimal = Whether 1,5 in a file is two numbers (point) or one (comma)
help-missing = What to do with NaN and empty values: refuse (the default), leave out, or read as 0
value-numbers = NUMBERS

input-numbered = this looks like a numbered list, and its item numbers would be read as values
input-mend-numbered = remove the item numbers; if they are values too, put the whole list in square brackets
