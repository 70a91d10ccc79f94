help-worksheet = Make a class set of different problems, with keys, from a template
help-template = A .game file with vary lines, or - for standard input
help-count = How many variants (default: 30)
help-seed = Picks the set; the same number always gives the same variants (default: 1)
help-blank-table = Add a table of positions to fill in
help-out-worksheet = Write NAME.html, NAME-keys.html and NAME-keys.csv (default: the template's name and the seed; with --json, no files)
help-force = Replace files that exist and differ
help-vary = A name that differs between variants, as in "N in 40..140"
help-require = What every variant must meet, as in "exactly 2 values in question 2"
help-stated = The expected answers, as in "18; 31, 34; 30"; exit status 1 if one is wrong
help-game-files = A .game file, or - for standard input; several files or a folder give a summary. Flags replace their lines
value-output = NAME
output-exists = `{ $path }` exists and differs from what would be written
output-hint-exists = choose another name with `--out`, or add `--force` to replace it
output-written = Written to `{ $path }`.
output-is-input = `{ $path }` is an input, and would be overwritten
output-hint-name = give the output a name of its own

## Templates

template-no-vary = the game has no `vary` line, so all its variants would be the same
template-hint-vary = put a capital letter in the rules, and add a line such as `vary: N in 40..140`
template-open-range = a `vary` range needs both its ends
template-not-a-game = a game with a `vary` line is a template for many problems
template-hint-worksheet = give it to `kamni worksheet`, or fix the value with `--let { $name }=…`
template-no-question = the start depends on { $name }, but there is no question about it
template-hint-ask = add a line such as `ask: all { $name } where second wins`
require-form = this requirement is not understood
require-hint = write `exactly 2 values in question 2`, `at least 1 S where draw`, or a condition such as `second wins`
require-many-starts = whether this holds depends on { $name }
require-hint-count = say for how many values: `at least 1 { $name } where { $condition }`
require-no-list = no question asks for `all` values, so say which one is meant
require-no-question = there is no such question: the game has { $n }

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
sheet-players = { $first } and { $second } play a game with stones.
sheet-one-heap = On the table lies a heap of { $n } { PLURAL($n) ->
        [one] stone
       *[other] stones
    }.
sheet-two-heaps = On the table lie two heaps: the first has { $one }, and the second has { $other }.
sheet-turns = The players move in turn, and { $first } moves first. { PLURAL($n) ->
        [1] In a move the player must:
       *[other] In a move the player must do one of these:
    }
sheet-example = { $heaps ->
        [single] For example, if the game began with a heap of { $from }, the first move could leave { $to } stones.
       *[several] A position is written as the sizes of the heaps. For example, if the game began at { $from }, the first move could leave { $to }.
    }
sheet-supply = The players never run short of stones to add.
sheet-strategy = A player has a winning strategy if they can win whatever moves the opponent makes. Each player's moves are counted separately.
sheet-task = Task { $n }
sheet-only-task = Task
sheet-find = Find { $sought }.
sheet-pick-sum = the sum of all the values of { $what } for which { $condition }
sheet-wins-in = { $player } has a strategy that wins in at most { $n } moves however { $other_of } plays, but has none that is sure to win sooner
sheet-can-win-in = { $player } can win with { PLURAL($n) ->
        [1] the first move
        [2] the second move
        [3] the third move
       *[other] move number { $n }
    } that { $player } makes, if { $other } plays badly enough
sheet-or-just-before = { $claim } (a win by { $other_of }'s own losing move just before that one counts too)
sheet-skipped-starts = Starts at which play would stop before the first move are not considered.
sheet-or-draw = If neither has one, write “draw”.
sheet-tuples = Write the numbers that go together in brackets, as in (2, 5).
sheet-ascending = Write the values in ascending order, with spaces between them.
sheet-who-wins = Who has a winning strategy, { $first } or { $second }? Write the name as your answer, and describe below it how that player should play.
sheet-answer = Answer: ____________________
sheet-table = Table of positions
sheet-table-task = Write + where the player to move wins, and − where that player loses. Add the number of moves that the winner needs.

## Keys

keys-title = Keys to set { $seed }
keys-column-variant = Variant
keys-column-answer = Answer { $n }
keys-column-numbers = Numbers
keys-column-game = Game (format { $format })
keys-draw = a draw
