feed-missing = the value at index { $index } is missing
input-unreadable = cannot read the row: the system reports "{ $reason }"
input-empty = there are no numbers in the row
input-hint-empty = name a file with numbers, or give them as in { OPTION("values", "\"1,-2,3\"") }
input-not-a-number = `{ $word }` is not a number
input-hint-number = write numbers such as -12, 3.5 or 1e-5, with spaces, commas or line breaks between them and no other text
input-not-text = this is neither a text file nor an xlsx workbook
input-hint-not-text = save the numbers as plain text, CSV or xlsx
input-too-large = `{ $word }` does not fit in 128 bits (38 digits)
input-too-long = a value is longer than the limit of { $n } bytes
input-missing = a value is missing
input-hint-missing = { OPTION("missing", "skip") } leaves such values out, and { OPTION("missing", "zero") } reads them as 0
input-comma = `{ $word }` may be one number with a decimal comma, or two numbers
input-hint-comma = { -add } { OPTION("decimal", "comma") } if commas mark fractions, { OPTION("decimal", "point") } if they separate numbers, or { OPTION("column") } if they separate columns
input-stray-comma = commas mark fractions in this row, but the one in `{ $word }` is not between digits
input-hint-stray-comma = separate the numbers with spaces or semicolons, or { -add } { OPTION("decimal", "point") } if commas separate them
input-thousands = `{ $text }` may be one number with its thousands marked, or several numbers
input-second-value = the file starts as one number a line, but this line has more, or a number with its thousands marked
input-hint-thousands = { -add } { OPTION("column", "1") } if each line is one number (and { OPTION("decimal", "point") } if commas mark thousands); if these are separate numbers, put the whole list in square brackets
input-table = this looks like a table of { $n } columns, not one row of numbers
input-hint-table = choose one, as in { OPTION("column", "2") }; or, to read every number in order, put the whole list in square brackets
input-unclosed = the list has no closing `{ $bracket }`
input-hint-unclosed = check that the whole list was copied
input-after-bracket = there is text after the end of the list
input-bad-count = the count before the row should be a whole number that is not negative, and no size may be missing
input-count-mismatch = the count is given as { $stated }, but { $n } { PLURAL($n) ->
        [one] value follows
       *[other] values follow
    }
input-hint-count = if the first number is part of the row, { -remove } { SWITCH("count-first") }; if several numbers stand before the row, name them all in { OPTION("sizes") }
input-note-count = the first number, { $n }, equals the count of the rest and was read as part of the row; if it is the row's length, { -add } { SWITCH("count-first") } or { OPTION("sizes", "N") }
input-bad-sizes = `{ $names }` does not name the numbers before the row with one N among them
input-hint-sizes = give a name for each number, not its value, and call the row's length N, as in `N K`
input-hint-likely-sizes = the count fits with { OPTION("sizes", $names) }
input-hint-named-sizes = { OPTION("sizes") } must name every number before the row, in order; if each line holds several columns, { -add } { OPTION("column") }
input-hint-first-line = if the first line holds sizes, name them in { OPTION("sizes") }; if it is one number, { -add } { OPTION("column", "1") }; if its numbers belong to the row, put the whole list in square brackets
input-hint-tests = the file seems to hold several tests, each with its own size; save each as a file of its own
input-note-sizes = the first numbers, `{ $numbers }`, were read as part of the row, but { $n } equals the count of the rest; if they are sizes, { -add } { OPTION("sizes", $names) }
input-note-tests = the file seems to hold several tests, each with its own size, but all its numbers were read as one row; save each test as a file of its own, and { -add } { OPTION("sizes") }
input-note-sentinel = { $value } lies far from the other numbers and was read as part of the row; if it marks a missing value, { -add } { OPTION("na", $value) } and { OPTION("missing", "skip") }
input-note-split-thousands = `{ $word }` was read as several numbers, but every comma has three digits after it; if commas mark thousands, { -add } { OPTION("decimal", "point") }
input-note-joined-thousands = `{ $word }` was read as one number with its thousands marked; if commas separate numbers, put the whole list in square brackets
input-ungrouped = commas mark thousands in this row, but not in `{ $word }`
input-hint-brackets = if commas separate numbers, put the whole list in square brackets
input-unknown-encoding = there is no encoding `{ $label }`
input-hint-encoding = give a label such as utf-8, utf-16le, windows-1251, windows-1252, cp866 or koi8-r
input-note-commas = { OPTION("decimal", "comma") } does not apply here: in { OPTION("values") } and inside brackets, commas always separate numbers
input-note-three-digits = `{ $word }` was read as a fraction, but every comma has three digits after it; if commas mark thousands, { -add } { OPTION("decimal", "point") }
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
input-numbered = this looks like a numbered list, and its item numbers would be read as values
input-hint-numbered = remove the item numbers; if they are values too, put the whole list in square brackets
input-xls = this is an old .xls workbook, a workbook with a password or another Office document, and it cannot be read
input-ods = this is an OpenDocument (.ods) or .xlsb file, and it cannot be read
input-archive = this is an archive or a document, not an xlsx workbook
input-no-spreadsheets = this build cannot read workbooks; save the sheet as CSV
input-damaged = the workbook is damaged or incomplete ({ $reason })
input-large-workbook = the workbook is past the limit of { $packed } MB, or { $unpacked } MB unpacked
input-hint-large-workbook = save the sheet as CSV, which may be of any size
input-no-sheet = there is no sheet `{ $name }`; the sheets are: { $sheets }
input-several-sheets = several sheets have data: { $sheets }
input-hint-sheet = give { OPTION("sheet") } the name or number of one
input-not-a-workbook = { OPTION("sheet") } needs an xlsx workbook, but this is text
input-not-a-table = { OPTION("column") }, { OPTION("label") } and { OPTION("sheet") } need a table, but this is a list of numbers
input-long-record = a line of the table is longer than the limit of { $n } MB
input-open-quote = the quote that opens this cell is not closed at the cell's end
input-hint-quote = check the quotes: a cell that starts with one must end with one, and those inside it are doubled
input-several-columns = several columns hold numbers: { $columns }
input-no-numeric-column = the table has no column of numbers
input-hint-column = give { OPTION("column") } the name or number of the one to read
input-no-column = there is no column `{ $name }`; the columns are: { $columns }
input-hint-no-column = give a column's name, or its number from 1
input-same-columns = several columns have this name: { $columns }
input-hint-same-columns = give the column's number instead of its name
input-ragged = this line has more cells ({ $cells }) than the table has columns ({ $n })
input-hint-ragged = put quotes around a cell that holds the separator; for one column with decimal commas, { -add } { OPTION("decimal", "comma") }
input-bad-cell = `{ $word }` in column { $column } is not a number
input-hint-cell = leave only a number in the cell, without units or other text; if this line is the header, give { OPTION("column") } the column's name
input-hint-formula = the formula's value was not saved: open the file in a spreadsheet program and save it again
input-mark = the mark in `{ $word }` may start a fraction or separate thousands
input-mixed-marks = commas separate thousands in this column, but the one in `{ $word }` starts a fraction
input-hint-mark = { -add } { OPTION("decimal", "comma") } if fractions follow a comma, or { OPTION("decimal", "point") } if they follow a point
input-mixed-units = `{ $word }` is not in the same unit as `{ $first }` in this column
input-hint-mixed-units = give every number of the column the same currency or percent sign, or none
input-uncalculated = every formula of the sheet was saved as 0, without being calculated
input-note-totals-kept = lines marked as totals or means were read as part of the row, since their values do not match the other numbers: { $n }, the first being line { $line }; if they are no part of it, remove them
input-note-percents = percents were read as hundredths: 5% is 0.05
input-note-split-commas = commas were taken to separate columns; if `{ $word }` is one number, { -add } { OPTION("decimal", "comma") }
input-note-digit-header = line { $line } (`{ $word }`) was taken as the header; if it is a mistyped number, correct it
input-note-long-header = the header was taken to have several lines, and the data to start on line { $line }
input-note-small-print = the text from line { $line } on was skipped as small print under the table
input-note-commented = lines with numbers that start with `#` were skipped as comments: { $n }, the first being line { $line }
input-note-titles = the table starts on line { $line }; the text above was skipped as a title
input-note-no-header = line { $line } was read as data; if it is the header, give { OPTION("column") } the column's name
input-note-column-number = { $name } was taken as a column's number; the column with that name is number { $other }
input-note-short = lines with fewer cells than the table has columns: { $n }, the first being line { $line }; their last cells were taken as empty
input-note-uncalculated = formulas saved as 0 that may never have been calculated: { $n }, the first being on line { $line }; to be sure, open the file in a spreadsheet program, recalculate it and save it again
input-note-totals = lines of totals left out: { $n }, the first being line { $line }
input-note-last-is-sum = the last number, on line { $line }, equals the sum of the others and was read as part of the row; if it is a total, remove it
input-note-shown-digits = numbers rounded to the 15 digits that a spreadsheet shows: { $n }
input-note-header = line { $line } (`{ $name }`) was taken as the header; the text above it was skipped as a title
input-note-columns = lines of { $n } numbers were read in order as one row; if they are a table, choose a column, as in { OPTION("column", "2") }
input-note-undated = lines without a date were read as part of the row: { $n }, the first being line { $line }; if they are totals or balances, remove them
input-note-point = `{ $word }` on line { $line } was read as a fraction; if points separate thousands, { -add } { OPTION("decimal", "comma") }
input-hint-counted-table = choose one, as in { OPTION("column", "2", switch: "count-first") }; or, to read every number in order, put the whole list in square brackets
input-hint-sideways = give { OPTION("column") } the name or number of one; if the numbers run along a line, transpose the table so that they run down a column
input-hint-chosen-cell = leave only a number in the cell, without units or other text; if this line is a second line of the header, remove it
grid-too-large = `{ $name }` is larger than { $size } MiB or has more than { $n } lines
input-note-joined-commas = `{ $word }` was read as one number; if commas separate columns, { -add } { OPTION("decimal", "point") }
