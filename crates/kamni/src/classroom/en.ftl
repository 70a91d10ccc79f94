## Templates

variation-no-numbers = the game has no `vary` line, and no number that Kamni can vary by itself
variation-too-few = the game has no `vary` line, and changing its numbers gave too few variants with answers of the same shape (found: { $n }; asked for: { $wanted })
variation-hint-edit = ask for fewer variants, or save this template to a file and change its `vary` and `require` lines:
variation-note-same = all the variants have the same answers; edit the template to make them differ
variation-note-no-winner = the questions about who wins are left out: a worksheet cannot set them beside other questions
variation-note-one-start = each variant asks who wins from one start; the template is made from the first one listed: { $heaps }
variation-title = The template used
variation-edit = To change the set, save these lines as a .game file and edit them.
template-hint-vary = put a capital letter in the rules, and add a line such as `vary: N in 40..140`
template-open-range = a `vary` range needs both its ends
template-no-question = the start depends on { $name }, but there is no question about it
template-hint-ask = add a line such as `ask: all { $name } where second wins`
template-winner = a worksheet cannot set `winner` as a question
template-hint-winner = a template with no `ask` line asks who wins from the start in `heaps`
template-labels = the labels of a worksheet's questions must be rising numbers, such as 19, 20, 21
worksheet-no-variants = a set needs at least one variant
worksheet-too-many = a set may have at most { $n } variants
worksheet-in-variant = with { $values }: { $cause }
worksheet-too-few = too few variants: { $scope ->
        [all] the template has only { $n } (asked for: { $wanted }; choices: { $tried })
       *[some] only { $n } could be found (asked for: { $wanted }; choices tried: { $tried })
    }
worksheet-most-rejected = most choices ({ $n }) were rejected because { $cause }; change the template or ask for fewer variants
worksheet-hint-widen = no choice was rejected; widen the `vary` ranges or ask for fewer variants
rejected-same = the game was the same as an earlier one
rejected-same-move = two moves were the same
rejected-idle-move = a move changed nothing
rejected-over = play had stopped at the start
rejected-no-answer = question { $n } had no answer
rejected-few-values = question { $n } had fewer than { $wanted } values
rejected-incomplete = the answer to question { $n } was not proved complete
rejected-required = they did not meet `{ $text }`
rejected-faulty = the rules were faulty ({ $cause })

## A problem as it is printed

sheet-title = Heap games, set { $seed }
sheet-variant = Variant { $n }
sheet-pupil = Name: ____________________________________  Class: __________  Set { $seed }
sheet-players = { $first } and { $second } play the following game.
sheet-turns = The players move in turn, and { $first } moves first. { PLURAL($n) ->
        [1] In a move the player must:
       *[other] In a move the player must do one of these:
    }
sheet-example = { $heaps ->
        [single] For example, if the game began with a heap of { $from }, the first move could leave { $to } { $things }.
       *[several] A position is written as the sizes of the heaps. For example, if the game began at { $from }, the first move could leave { $to }.
    }
sheet-example-number = For example, if the game began at { $from }, the first move could leave { $to }.
sheet-supply = The players never run short of { $things } to add.
sheet-strategy = A player has a winning strategy if they can win whatever moves the opponent makes. Each player's moves are counted separately.
sheet-task = Task { $n }
sheet-only-task = Task
sheet-find = Find { $sought }.
sheet-skipped-starts = Starts at which play would stop before the first move are not considered.
sheet-or-draw = If neither has one, write “draw”.
sheet-tuples = Write the numbers that go together in brackets, as in (2, 5).
sheet-ascending = Write the values in ascending order, with spaces between them.
sheet-descending = Write the values in descending order, with spaces between them.
sheet-who-wins = Who has a winning strategy, { $first } or { $second }? Write the name as your answer, and describe below it how that player should play.
sheet-answer = Answer: ____________________
sheet-table = Table of positions
sheet-table-task = Write + where the player to move wins, and − where that player loses. Add the number of moves that the winner needs.

## Practice

practice-who-wins = Who wins with best play: { $first } or { $second }? Answer with the name.
practice-right = Right.
practice-wrong = “{ $typed }” is wrong.
practice-type-numbers = Type whole numbers, with spaces between them and none twice.
practice-type-name = Type the winner's name: { $first } or { $second }.
practice-goal = See for yourself: does { $player } win { $claim ->
        [exact] on move { $n } exactly
       *[within] by move { $n }
    }? { $side ->
        [winner] Try to bring it about.
        [blunderer] Try to throw the game.
       *[defender] Try to prevent it.
    }
practice-hint-backwards = Work back from the end of the game. A position is winning if some move leaves the opponent a losing one, and losing if every move leaves a winning one.
practice-hint-one-move = { $player } needs only one good move. Try each kind of move, and see when it is enough.
practice-hint-first = { $player } needs only one good first move, but it must work against every reply. Look for a move that leads to a losing position.
practice-hint-second = Try every first move that { $other } has. After each of them, { $player } must have a way to win in time.
practice-hint-possible = No strategy is needed here: { $other } may blunder. One game that { $player } wins in time is enough.
practice-hint-not-sooner = Leave out the values at which { $player } can be sure of winning sooner.
practice-hint-foothold = Something to start from: { $player } wins with the very first move at these values of { $name }: { $values }.

## Keys

keys-title = Keys to set { $seed }
keys-column-variant = Variant
keys-column-variant-short = Var.
keys-variant-short = #{ $n }
keys-column-answer = Answer { $n }
keys-column-numbers = Numbers
keys-column-game = Game (format { $format })
keys-draw = a draw

## Reading the keys and the answers

keys-not-keys = `{ $name }` does not hold a worksheet's keys
keys-hint = give the file that ends in `-keys.csv` first, and the class's answers second
keys-note-misread = an earlier Kamni may have misread the template of these keys: { $cause }. The marks follow the problems as they were printed; correct the template before making a new set
keys-divisor = in `{ $text }` the multiplication comes last, even if the template had a product such as `2N`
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
marks-column-grade = Mark
marks-absent = absent
marks-tasks = By task
marks-column-task = Task
marks-column-right = Right
marks-column-commonest = Commonest wrong answer
marks-share = { $percent }% ({ $right } of { $judged })
marks-commonest = “{ $typed }” (pupils: { $n }; { PLURAL($kinds) ->
        [1] variant
       *[other] variants
    } { $variants })
grades-form = `{ $text }` is not three rising percentages
grades-hint = give the least percentages for the marks 3, 4 and 5, as whole numbers from 1 to 100: `50,70,90`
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
remark-reordered = “{ $typed }” is counted as right, though the values are not in the order asked for.
remark-unreadable = “{ $typed }” could not be read; the answer is { $right }.
remark-doubtful = “{ $typed }” may be the answer, { $right }, changed by a spreadsheet that took it for one number or a date.
remark-unsure = “{ $typed }” cannot be judged: { $right } was found, but the range is open and was not searched to its end.
