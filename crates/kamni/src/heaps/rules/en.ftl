strategy-clause = `once` and `set` belong to the rules, not to a strategy
strategy-unknown = the strategy reads an unknown that has no value; fix it with { OPTION("let") }
strategy-split = heaps do not split in this game
strategy-named-heap = where heaps split they have no names; write `x` for the chosen heap
stated-count = stated answers: { $answers }; questions: { $questions }
stated-hint-count = give one `answer` line for each `ask` line, in the same order, with `?` for one that is not to be checked

## Templates

template-not-a-game = a game with a `vary` line is a template for many problems
template-hint-worksheet = give it to { COMMAND("worksheet") }, or fix the value with { OPTION("let", $name, "…") }
require-form = this requirement is not understood
require-hint = write `exactly 2 values in question 2`, `at least 1 S where draw`, or a condition such as `second wins`
require-many-starts = whether this holds depends on { $name }
require-hint-count = say for how many values: `at least 1 { $name } where { $condition }`
require-no-list = no question asks for `all` values, so say which one is meant
require-no-question = there is no such question: the game has { $n }

## Lines and keys

rules-no-colon = a line must have the form `key: value`
hint-colon = write, for example, `heaps: 15`; a comment starts with `#`
rules-unknown-key = there is no key `{ $key }`
hint-keys = the keys are { $english } and { $last }
rules-empty-value = `{ $key }` has no value
rules-repeated-key = `{ $key }` is given more than once
hint-one-line = keep one line; conditions can be joined with `and` or `or`
rules-no-moves = the rules give no moves
hint-no-moves = add them with `move` or `take`, as in { OPTION("take", "1,2") }
rules-no-heaps = the rules give no start
hint-no-heaps = add it with `heaps`, as in { OPTION("heaps", "15") }
rules-players = two different names are needed, of up to { $n } letters each
hint-players = write, for example, `players: Alice, Bob`
rules-unknown-thing = `{ $text }` is not a noun whose forms are known
rules-thing-forms = these forms do not make a noun
hint-thing = if heaps are made of it, give its singular and plural: `thing: berry, berries`; a Russian noun needs its forms after 1, 2 and 5, or all twelve
rules-two-things = `{ $text }` is a second kind of thing, and a game has only one
note-declension = the thing is declined as { $forms }; check these twelve forms and put them in the `thing` line, and this note will go
rules-winner = `{ $text }` does not name a winner
hint-winner = write `last`, `other`, `first`, `second`, `draw`, or a choice such as `last if sum <= 72 else other`
rules-negative-start = a heap cannot start with { $size } stones
hint-negative = `negative: allowed` lets heaps go below zero
hint-unknown-start = to try each start, write `heaps: S` and `range: S in { $low }..{ $high }`

## Syntax

hint-write = write `{ $text }`
hint-did-you-mean = did you mean `{ $text }`?
rules-stray-symbol = `{ $text }` has no meaning in the rules
rules-unexpected = unexpected `{ $text }`
hint-comma = a comma or an operator may be missing before it
hint-brackets = this bracket closes nothing
hint-bracket-choice = in a move, put the whole choice in brackets: `(x-1 if x % 2 == 0 else x-2)`
hint-join-conditions = join conditions with `and` or `or`, and write numbers without separators
rules-expected = expected { $what }, but found `{ $text }`
rules-ends-early = the line ends where { $what } should follow
expected-text = `{ $text }`
expected-name = a name
expected-value = a number, a name or a bracket
expected-word = { PLURAL($n) ->
        [one] { $english }
       *[other] one of { $english }
    }
rules-leading-zero = a number cannot begin with a zero
hint-no-separators = write numbers without separators: `1000000` or `10**6`
rules-long-number = this number does not fit 64 bits; only a start may be longer
rules-whole-numbers = only whole numbers can stand here
hint-decimal = a decimal works inside `floor` and `ceil`, as in `floor(x/1.5)`; a range has two dots, as in `1..3`
rules-decimal-comma = a comma separates arguments; a decimal is written with a point
rules-dash-range = a dash subtracts; a range is written with two dots
rules-values = a range or a list is needed here
hint-values = write `1..10`, or a list in brackets: `(1, 3, 7)`
rules-empty-range = the range from { $low } to { $high } is empty
hint-empty-range = the smaller end comes first, and a move has one sign for both ends: `1..3`, `-1..3`

## Names and expressions

rules-undeclared = the name `{ $name }` is not declared
rules-undeclared-cyrillic = the name `{ $name }` (a Cyrillic letter) is not declared
hint-declare = an unknown is a capital letter, declared as `range: { $name } in 1..100` or fixed as { OPTION("let", $name, "10") }
hint-names = the names are x, a…f, heap, sum, product, min, max, prev and turn, and those that `for` and `memory` declare
rules-no-position = `{ $name }` reads the position, and only numbers and unknowns can stand here
rules-no-such-heap = there is no heap `{ $name }`: the game has { $n } { PLURAL($n) ->
        [one] heap
       *[other] heaps
    }
rules-which-heap = with several heaps, `{ $name }` does not say which heap is meant here
hint-which-heap = name a heap (`a`, `b`), or use `sum`, `max` or `min`
rules-name-taken = the name `{ $name }` already has a meaning
hint-other-name = choose another, such as `k` or `n`
rules-not-a-number = this is a condition, and a number is needed here
rules-not-a-condition = `{ $text }` is not a condition
hint-compare = write each comparison in full, as in `sum >= 77` or `x == 40 or x == 41`
hint-compare-with = say what it is compared with, as in `sum >= { $text }` or `sum <= { $text }`
rules-joined-numbers = `{ $text }` would be one number, not both
hint-list-heaps = put commas between the heaps: `3, 3`
hint-list-values = list the values with commas: `+1, +2` in moves, `x in (20, 21)` in a condition; for "in 1 or 2 moves" write `wins within 2`
rules-range-start = `{ $text }` can be read in two ways
hint-range-start = write `{ $amounts }` if only one number varies, or `{ $literal }` if each end is a whole expression
rules-heap-number = `{ $name }` is the heap's number, which here is always 1; its size is `x`
rules-player-as-number = `{ $name }` is a player, not a number
hint-player = write `turn == first`; in a question, `first wins`
rules-list-as-number = this is a list, and one number is needed here
rules-term-outside = a term about who wins can stand only in a question's condition, joined by `and`, `or` and `not`
rules-one-argument = `{ $name }` takes one argument
rules-several-arguments = `{ $name }` with brackets takes two or more arguments
rules-no-such-function = there is no function `{ $name }`
hint-functions = the functions are min, max, abs, gcd, xor, isqrt, prime, power_of_two, lowbit, floor and ceil; a product needs `*`

## Moves

rules-bare-number = `{ $text }` does not say whether to add or to take
hint-bare-number = write `+{ $text }` or `-{ $text }`
rules-bare-tuple = a bracket in a move lists the heaps' new sizes, not their changes
rules-names-a-heap = `{ $text }` would become the new size of any heap, not only of the one that it names
hint-names-a-heap = list every heap's new size, as in `{ $text }`, or write `x` for whichever heap is chosen
rules-tuple-size = the bracket lists { $given } heaps, and the game has { $n }
hint-tuple = a bracket gives one value for each heap; separate moves need no brackets
rules-take-positive = a take is a positive number of stones
hint-take-positive = write the amount alone, as in `take: 2` or `take: 1..3`; `move: pass` skips a turn
rules-take-operator = `take` lists amounts to remove, and this is a move
rules-split = `split` is a whole move, with two parts: `split(k, x-k)`
rules-open-loop = a `for` range needs both ends
rules-not-a-counter = `{ $name }` is not a counter
hint-counter = declare it: `memory: { $name } = 0`
rules-set-twice = the move sets `{ $name }` twice
rules-octal = this is not an octal code
hint-octal = a code is `0.` or `4.` and then digits from 0 to 7, as in `0.77`
rules-octal-and-moves = an octal code stands in place of moves, so the two cannot be mixed
rules-dependent = this makes the heaps depend on each other, and `split` and `octal` need independent heaps
hint-dependent = moves may read only `x`, and there can be no `end`, `limit`, `negative`, `memory`, `no-repeat`, `pass`, `once` or `by`

## Unknowns and questions

rules-unknown-name = an unknown's name is one capital letter
hint-range = write, for example, `S in 1..69`
rules-declared-twice = the unknown `{ $name }` is given twice
rules-range-circle = the ranges depend on each other in a circle
rules-two-open-ranges = only one range can be open
rules-pick-count = the number of values must be positive
rules-can-win = `can win` needs a number of moves
hint-can-win = write `can win in 1` for a win that needs a blunder, or `wins` for a winning strategy
rules-cannot-win = this can be read in two ways
hint-cannot-win = `not first wins in 1` denies a forced win; `not first can win in 1` denies even a lucky one
hint-luck-or-strategy = add `however the opponent plays` or `after a blunder`
rules-no-least = this does not say where the values begin
rules-ellipsis = an ellipsis does not say for certain which numbers follow
hint-sequence = write `{ $formula } for { $name } in { $low }..{ $high }`
hint-chosen-amounts = write `{ $sign }k for k in { $low }..{ $high } if { $condition }`
hint-any-sequence = list every number, or give a formula, as in `take: 2**k for k in 0..x`
rules-clause-after-or = it is not clear whether this clause applies to all the moves that `or` joins
hint-clause-after-or = put commas between the moves, and give each its own clause
rules-lone-coordinate = `{ $name }` is one particular heap here, but a move without brackets is made in any heap
hint-coordinates = list every heap's new size, as in `(x+1, y)`
rules-turn-number = this is not a number of moves
hint-within = for "in 1 or 2 moves" write `wins within 2`
hint-term = write `first wins`, `first wins in 2`, `first wins within 2` or `second can win in 1`
rules-sum-of-lists = `sum` adds single values, not lists
rules-product-of-lists = `product` multiplies single values, not lists
hint-given-starts = put each start in brackets, as in `winner from (6, 33), (8, 32)`; with one heap, write `winner from 14, 18`

## Faults in play

fault-at = at the position { $position }
fault-anywhere = here
fault-zero = division by zero { $at }
fault-power = a negative exponent { $at }
fault-root = the root of a negative number { $at }
hint-guard = rule the case out with an `if` or a narrower range
fault-remainder = the division leaves a remainder { $at }
hint-remainder = write `{ $typed }//{ $divisor }` to round down, `ceil({ $dividend }/{ $divisor })` to round up, or `{ $typed }/{ $divisor } if { $dividend } % { $divisor } == 0`

## Limits

limit-game-file = a game may take up to 1 MiB
limit-moves = a game may have up to { $n } move items
limit-depth = an expression may be nested up to { $n } deep
limit-expression = an expression may unfold into up to { $n } parts
limit-heaps = a game may have up to { $n } heaps
limit-counters = a game may have up to { $n } counters
limit-digits = a number may have up to { $n } digits

## Notes

note-missing-comma = `{ $text }` is read as one move; if two were meant, put a comma between them
note-dash-move = the dash in `{ $text }` subtracts; a range is written with two dots, as in `+1..3`
note-two-signs = `{ $text }` is one move, which takes stones; to add or take, write two: `+1, -1`
note-range-of-sizes = `{ $text }` lists the heap's new sizes; amounts to remove are written as in `take: 3..x`
hint-after-note = { $note }. If that is meant: { $hint }
note-heap-number = in `{ $text }`, `heap` is the heap's number, counted from 1; its size is `x`
note-number-as-condition = `{ $text }` is a number, so as a condition it holds wherever it is not 0; a comparison may be missing
note-joined-values = `{ $text }` is one number, as in Python, not both; list moves with commas, and write each comparison in full
note-never-holds = the condition `{ $text }` can never hold
note-always-holds = the condition `{ $text }` always holds
note-empty-range = the range `{ $text }` is always empty; the smaller end comes first
note-end-out-of-reach = the moves only lead away from `{ $text }`, so this end is never reached
note-outside-range = the value given to { $name } lies outside its range, `{ $range }`

## The start mistaken for the heap

rules-end-without-position = this condition reads nothing of the position, so it holds always or never
rules-move-without-position = `{ $text }` reads the heap's size at the start, not its current size
hint-current-size = an unknown such as S does not change in play; a heap's current size is `x`, and that of all heaps is `sum`
note-start-unknown = a condition reads { $name }, which is a size at the start and does not change in play; the current size is `x`
rules-two-signs = a move has one sign for both ends of its range
hint-two-signs = write the two ways as two moves: `-1..2, +1..2`
