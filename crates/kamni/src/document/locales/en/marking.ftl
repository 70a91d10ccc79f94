help-mark = Mark a class's answers, and say why each wrong one is wrong
help-keys = The keys that worksheet wrote: its CSV file or its JSON
help-answers = The class's answers in CSV or xlsx, with columns for the name, the variant and each task. Format the columns as text before typing, or 9.12 becomes a date
help-out-marks = Also write the score sheet to this .csv or .html file
help-marks-csv = Print the score sheet as CSV
value-keys = KEYS
value-answers = ANSWERS
marks-bad-extension = `{ $path }` must end in .csv or .html
marks-note-unfinished = pupils whose marks you must finish, shown with `?`: { $n }

## Reading the keys and the answers

grid-too-large = `{ $name }` is larger than { $size } MiB or has more than { $n } lines
keys-not-keys = `{ $name }` does not hold a worksheet's keys
keys-hint = give the file that ends in `-keys.csv` first, and the class's answers second
keys-note-misread = an earlier Kamni may have misread the template of these keys: { $cause }. The marks follow the problems as they were printed; correct the template before making a new set
keys-newer = these keys come from a newer Kamni
keys-bad-number = `{ $text }` is not a variant's number, or comes twice
keys-changed = in variant { $variant }, answer { $n } is not the answer to the game beside it
keys-hint-changed = the file has been edited; make the set again with the same template and seed
class-no-header = `{ $name }` has no header with a column called Variant
class-columns = the keys need one column for the variant and { $n } for answers, but the columns are { $columns }
class-hint-columns = title the columns Name, Variant, 1, 2, 3 (or 19, 20, 21); other columns need titles without numbers
class-second-header = this is a second header, and it differs from the first; mark each table by itself
class-note-columns = answers were read from the columns { $read }; not read: { $unread }
class-empty = `{ $name }` has no line below its header
class-note-format = a spreadsheet may have changed some answers; next time, format the columns as text before typing
class-note-twice = { $name } comes again on line { $line }; each line was marked by itself

## The score sheet

marks-title = Scores
marks-column-name = Name
marks-column-score = Score
marks-column-remarks = Remarks
marks-no-name = (no name)
marks-unscored = Not scored: please look at these
marks-unscored-line = { $name }, line { $line }. { $cause }
marks-pupil = { $name }, variant { $n }
unmarked-no-variant = No variant is given.
unmarked-unknown-variant = The keys have no variant “{ $text }”.
unmarked-slipped = The values of one answer seem to stand in several cells. Put them in one, with a space between them.
remark-wrong = “{ $typed }” is wrong; the answer is { $right }.
remark-blank = no answer; it is { $right }.
remark-reordered = “{ $typed }” is counted as right, though the values are not in ascending order.
remark-unreadable = “{ $typed }” could not be read; the answer is { $right }.
remark-doubtful = “{ $typed }” may be the answer, { $right }, changed by a spreadsheet that took it for one number or a date.
remark-unsure = “{ $typed }” cannot be judged: { $right } was found, but the range is open and was not searched to its end.

## Why an answer is wrong

objection-out-of-range = { $start } is outside the range.
objection-ended = With { $start } the game is over before the first move.
objection-fails = With { $start }, { $facts }.
objection-no-such-value = No start that fits gives { $value }.
objection-not-extreme = { $value } fits, but the question asks for { $pick ->
        [least] the least
        [greatest] the greatest
       *[other] only the least and the greatest
    }.
objection-missed = { $start } was missed, where { $facts }.
objection-none-fit = No value fits.
objection-tally = The values to be { $pick ->
        [sum] added
       *[other] counted
    } are { $values }.
fact-forced = { $player } is sure to win { PLURAL($n) ->
        [1] in one move
       *[other] within { $n } moves
    }
fact-too-soon = { $player } is sure to win sooner, { PLURAL($n) ->
        [1] in one move
       *[other] within { $n } moves
    }
fact-not-forced = { $player } cannot force a win { PLURAL($n) ->
        [1] in one move
       *[other] within { $n } moves
    }
fact-no-strategy = { $player } has no winning strategy
fact-possible = { $player } can win { $timing ->
        [on] on
       *[by] by
    } move { $n }
fact-impossible = no play, however bad, lets { $player } win { $timing ->
        [on] on
       *[by] by
    } move { $n }
fact-move = { $player } plays { $made }{ $ends ->
        [yes] {" "}and the game is over
       *[no] {""}
    }
fact-reply = to { $made } { $player } replies { $reply }{ $ends ->
        [yes] {" "}and the game is over
       *[no] {""}
    }
fact-losing-move = { $made } ends the game, but not in { $of }'s favour
fact-and-so-on = and so on

## Answers that a game's file states

stated-count = stated answers: { $answers }; questions: { $questions }
stated-hint-count = give one `answer` line for each `ask` line, in the same order, with `?` for one that is not to be checked
stated-unreadable = this answer cannot be read as the question's values
stated-hint-form = write whole numbers with a comma and a space between them, as in `31, 34`, or `none`
stated-right = The stated answer is right.
stated-wrong = The stated answer, { $typed }, is wrong.
stated-unsure = The stated answer, { $typed }, cannot be checked, since the range was not searched to its end.
stated-right-if-parted = The stated answer, { $typed }, is right if it is read as { $values }.
summary-none = none
summary-incomplete = { $values } (perhaps incomplete)
summary-file = { $name }: { $answers }{ $verdict ->
        [right] {" "}— as stated
        [wrong] {" "}— WRONG KEY
        [unsure] {" "}— the key could not be checked
       *[none] {" "}— no key is stated
    }
summary-failed = { $name }: no answer
summary-total = Files: { $files }. Stated answers right: { $right }, wrong: { $wrong }, not settled: { $unsure }. Files without an answer: { $failed }.
summary-no-games = `{ $path }` holds no .game file
