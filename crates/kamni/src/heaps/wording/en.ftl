## Each key in one line of help

key-heaps = The start: 15, or "7,S"
key-range = An unknown and its values: "S in 1..69"
key-move = The moves: "+1,*2"
key-take = The moves, as amounts to take: 1,2 or 1..3
key-octal = An octal code in place of moves: 0.77
key-end = When play stops: "sum>=77"
key-winner = Who then wins: last (the default), other, first, second or draw
key-limit = What must hold after every move: "x<=50"
key-negative = allowed: heaps may go below zero
key-no-repeat = Whose last move may not be repeated: opponent or own
key-memory = A counter that is part of the position: "held = 0"
key-players = The players' names: "Alice,Bob"
key-thing = What the heaps are made of: counters, matches, sweets and so on; or number, for one on a board
key-ask = A question: "min S where second wins in 2"
key-answer = The expected answers, as in "18; 31, 34; 30"; exit status 1 if one is wrong
key-vary = A name that differs between variants, as in "N in 40..140"
key-require = What every variant must meet, as in "exactly 2 values in question 2"

## The game in words

limit-overflow = a value does not fit 64 bits
note-idle-move = the move `{ $text }` would sometimes leave every heap as it was, and is illegal there; `pass` allows a move that changes nothing
limit-huge-start = the start does not fit 64 bits, so it cannot be searched, and no theorem gives what is asked
picture-win = winning position: the player to move wins
picture-loss = losing position: the player to move loses
verdict-wins-untimed = { $player } wins
axis-grundy = Grundy value

## A problem as it is printed

sheet-one-heap = On the table lies a heap of { $things }.
sheet-pick-sum = the sum of all the values of { $what } for which { $condition }
sheet-wins-in = { $player } has a strategy that wins in at most { $n } moves however { $other_of } plays, but has none that is sure to win sooner
sheet-can-win-in = { $player } can win with { PLURAL($n) ->
        [1] the first move
        [2] the second move
        [3] the third move
       *[other] move number { $n }
    } that { $player } makes, if { $other } plays badly enough
sheet-or-just-before = { $claim } (a win by { $other_of }'s own losing move just before that one counts too)

## solve

answer-wins = { $player }, the { $side } player, wins.
answer-over = Play has already stopped.
answer-length-left = With best play the game lasts { $n } more { PLURAL($n) ->
        [one] move
       *[other] moves
    }.
column-player = Player
column-move = Move
column-leaves = Leaves
column-verdict = Then, with best play
played-threw-win = ← a mistake: it throws the win away
action-pass = pass
verdict-over = { $player } has won
verdict-wins = { $player } wins after { $n } more { PLURAL($n) ->
        [one] move
       *[other] moves
    } { $last ->
        [winner] of their own
       *[loser] by { $other }
    }
verdict-wins-on = { $last ->
        [winner] { $player } wins on their { $nth }
       *[loser] { $player } wins: { $other } loses on their { $nth }
    }
own-move-number = { PLURAL($n) ->
        [1] first move
        [2] second move
        [3] third move
        [4] fourth move
        [5] fifth move
        [6] sixth move
        [7] seventh move
        [8] eighth move
        [9] ninth move
        [10] tenth move
       *[other] move number { $n }
    }
side-wins = The { $side } player wins.
verdict-wins-at-most = { $player } wins within { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    }, counting both players'
verdict-draw = a draw
verdict-unsettled = unsettled

## table

axis-heap = heap
axis-outcome = outcome
legend-draw = =: a draw
context-turn = { $of } to move
context-barred = { $whose ->
        [mover] barred now
       *[opponent] barred to the opponent
    }: { $move }
context-used = { $whose ->
        [mover] used up
       *[opponent] used up for the opponent
    }: { $moves }

## Unknowns and questions

after-over = play has already stopped, at { $position }
after-illegal = no legal move leads from { $from } to { $to }
hint-legal-moves = a move can leave { $positions }

## A game's rules in words

first-name = Petya
second-name = Vanya
heading-rules = Rules
rules-one-heap = There is one heap of { $things }.
rules-two-heaps = There are two heaps: the first has { $one }, and the second has { $other }.
rules-equal-heaps = There are { $heaps } of { $each } each.
rules-heaps = There are { $heaps }, of { $things }.
rules-numbers = { PLURAL($count) ->
        [1] The number { $sizes } is written on a board.
       *[other] The numbers { $sizes } are written on a board.
    }
heap-count = { PLURAL($count) ->
        [2] two heaps
        [3] three heaps
        [4] four heaps
       *[other] { $count } heaps
    }
one-thing-each = one { $thing }
quantity = { $kind ->
        [number] the number
       *[things] the number of { $things }
    }
rules-unknown = { $values }.
rules-unknown-if = { $values } such that { $condition }.
rules-fixed = Here { $values }.
rules-counter = The counter { $name } starts at { $value }.
rules-turns = { $first } and { $second } take turns, and { $first } begins.
rules-moves = In one move a player may:
rules-one-move = In one move a player may { $move }.
rules-limit = A move is legal only if, after it, { $condition }.
rules-negative = Here { $quantity } may go below zero.
rules-no-repeat-opponent = A player may not make the move that the opponent has just made.
rules-no-repeat-own = A player may not repeat their own previous move.
rules-end = Play stops as soon as { $condition }{ $stuck ->
        [may] , or when no move is possible
       *[never] {""}
    }.
rules-stuck-loses = Whoever cannot move loses.
rules-end-no-move = Play stops when no move is possible.
winner-last = whoever moved last wins
winner-other = whoever moved last loses
winner-player = { $player } wins
winner-draw = the game is drawn
winner-choice = if at the end { $condition }, { $then }; otherwise { $otherwise }
values-range = { $name } is a whole number from { $low } to { $high }
values-from = { $name } is a whole number from { $low } up
values-list = { $name } is { $values }

## Conditions

heap-in = { $which ->
        [only] in the heap
        [any] in any one heap
        [chosen] in the chosen heap
        [first] in the first heap
        [second] in the second heap
        [third] in the third heap
        [sized] in the heap of { $n }
        [each] in each heap
        [both] in the two heaps together
        [all] in all the heaps together
        [largest] in the largest heap
        [smallest] in the smallest heap
       *[nth] in heap { $n }
    }
heap-to = { $which ->
        [only] {""}
        [any] to any one heap
        [first] to the first heap
        [second] to the second heap
        [third] to the third heap
        [sized] to the heap of { $n }
        [each] to each heap
       *[nth] to heap { $n }
    }
heap-from = { $which ->
        [only] {""}
        [any] from any one heap
        [first] from the first heap
        [second] from the second heap
        [third] from the third heap
        [sized] from the heap of { $n }
        [each] from each heap
       *[nth] from heap { $n }
    }
number-which = { $which ->
        [only] the number
        [any] any one number
        [chosen] the chosen number
        [first] the first number
        [second] the second number
        [third] the third number
        [sized] the number { $n }
        [each] each number
        [both] the sum of the numbers
        [all] the sum of the numbers
        [largest] the largest number
        [smallest] the smallest number
       *[nth] the number in place { $n }
    }
measure-product = { $kind ->
        [number] the product of the numbers
       *[things] the product of the heaps' sizes
    }
count-things = there { PLURAL($n) ->
        [one] is
       *[other] are
    } { $relation ->
        [at-least] at least
        [at-most] at most
        [more] more than
        [fewer] fewer than
       *[exactly] exactly
    } { $things } { $place }
count-measure = { $measure } is { $relation ->
        [at-least] at least
        [at-most] at most
        [more] more than
        [fewer] less than
       *[exactly] exactly
    } { $n }
count-even = { $measure } is even
count-odd = { $measure } is odd
count-remainder = { $measure } leaves the remainder { $n } when divided by { $divisor }
count-divisible = { $measure } is divisible by { $divisor }
count-indivisible = { $measure } is not divisible by { $divisor }
count-power-of-two = { $measure } is { PLURAL($n) ->
        [0] a power of two
       *[other] { $n } less than a power of two
    }
glossary = In the formulas, { $meanings }.
name-count = { $name } is { $measure }
name-heap = { $kind ->
        [number] heap is the chosen number's place
       *[things] heap is the chosen heap's number
    }
name-prev = prev is { $kind ->
        [number] the amount
       *[things] the number of { $things }
    } that the previous move added or took (0 at the start)
name-turn = turn is the player to move, first or second

## Moves

move-shift = { $way ->
        [add] add { $amount } { $place }
       *[take] take { $amount } { $place }
    }
move-shift-number = { $way ->
        [add] increase { $size } by { $amount }
       *[take] decrease { $size } by { $amount }
    }
amount-each = { $things }
amount-any = any positive number of { $things }
amount-half = at least one and at most half of the { $things }
amount-stretch = { $kind ->
        [number] any whole number from { $low } to { $high }
       *[things] { $low } to { $high }
    }
move-times = multiply { $size } by { $n }
move-divide = divide { $size } by { $n }{ $rounding ->
        [down] , rounding down
        [up] , rounding up
       *[none] {""}
    }
move-resize = change { $size } from x to { $new }
move-resize-by-case = change { $size } from x to { $new } if { $condition }, and otherwise to { $other }
move-every-heap = go from the position ({ $before }) to ({ $after })
move-split = { $kind ->
        [number] replace a number x by two numbers, { $left } and { $right }
       *[things] replace a heap of { $whole } by two heaps, of { $left } and { $right }
    }
move-split-any = { $kind ->
        [number] replace any number by two positive ones with the same sum
       *[things] split any heap into two, neither of them empty
    }
move-split-made = { $kind ->
        [number] replace the number { $whole } by { $left } and { $right }
       *[things] split the heap of { $whole } into { $left } and { $right }
    }
move-split-rest = { $take } and split the rest into { $left } and { $right }
move-split-unequal = { $kind ->
        [number] replace any number by two different positive ones with the same sum
       *[things] split any heap into two of different sizes, neither of them empty
    }
first-move = this is the game's first move
move-share = discard the { $which ->
        [first] second
       *[second] first
    } { $kind ->
        [number] number
       *[things] heap
    } and split the { $which } into { $parts }
any-two-parts = two { $kind ->
        [number] positive parts
       *[things] heaps, neither of them empty
    }
move-transfer = move { $things } { $from } { $to }
move-take-equally = { $kind ->
        [number] decrease each number by the same positive amount
       *[things] take the same positive number of { $things } from each heap
    }
move-pass = pass
move-octal-split = split a heap into two, taking nothing
move-octal = take { $things } from a heap, { $digit ->
        [d1] if that empties it
        [d2] if that does not empty it
        [d3] without splitting the rest
        [d4] splitting the rest into two heaps
        [d5] either emptying it or splitting the rest into two heaps
        [d6] if that does not empty it, and perhaps split the rest into two heaps
       *[d7] and perhaps split the rest into two heaps
    }
move-for = { $move }, where { $ranges }
move-if = { $move }, if { $condition }
move-set = { $move }; { $name } then becomes { $value }
move-by = { $move } (only { $player } may)
move-once = { $move } (once in the whole game)
move-once-each = { $move } (once for each player)

## Questions

pick-all = every value of { $what } for which { $condition }
pick-count = the number of values of { $what } for which { $condition }
pick-sum = the sum of the values of { $what } for which { $condition }
pick-product = the product of the values of { $what } for which { $condition }
pick-descending = { $sought } (in descending order)
pick-winner = who has a winning strategy
pick-winner-from = who has a winning strategy from { PLURAL($n) ->
        [1] the start
       *[other] each of the starts
    } { $starts }
pick-least = { PLURAL($n) ->
        [1] the least value
        [2] the two least values
       *[other] the { $n } least values
    } of { $what } for which { $condition }
pick-greatest = { PLURAL($n) ->
        [1] the greatest value
        [2] the two greatest values
       *[other] the { $n } greatest values
    } of { $what } for which { $condition }
pick-ends = the least and the greatest value of { $what } for which { $condition }
claim-draw = neither player can force a win
claim-not = it is not true that { $claim }
claim-wins = { $player } has a winning strategy
claim-wins-at-once = { $player } can win with the first move
claim-wins-in-one = { $player } wins in one move, however { $other_of } plays
claim-wins-within = { $player } wins within { $n } moves, however { $other_of } plays
claim-wins-in = { $player } wins within { $n } moves however { $other_of } plays, but cannot force a faster win
claim-can-win-in = { $player } can win in { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    }, perhaps after a blunder by { $other_of }
claim-can-win-within = { $player } can win within { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    }, perhaps after a blunder by { $other_of }

## pattern

pattern-legend-win = + the player to move wins
pattern-legend-loss = − the player to move loses
legend-grundy = A position's Grundy value is the least of 0, 1, 2, … that no move leads to. The player to move loses where it is 0.
