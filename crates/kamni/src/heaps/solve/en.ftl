heading-proof = The move and every reply
heading-strategy = Strategy
strategy-none = No short rule was found. { $player } wins by always leaving the opponent a losing position; { COMMAND("table") } lists them.
strategy-losing = The player to move loses exactly when { $quantity } { $such }.
strategy-opening = { $player } begins by leaving { $position }.
strategy-finish = As soon as a move wins at once, that is the move to make.
strategy-checked = This rule was tried against every reply.
strategy-proved = This rule is proved for heaps of any size.
strategy-proved-here = This rule is proved for this start only: it may fail for larger heaps.
strategy-written = The same rule for { COMMAND("check") }:
residues-even = is even
residues-odd = is odd
residues-multiple = is a multiple of { $modulus }
residues-remainders = leaves a remainder of { $remainders } on division by { $modulus }
residues-from = is at least { $from } and { $periodic }
residues-from-or = is { $smaller }, or is at least { $from } and { $periodic }
rule-complement = { $player } answers each move of { $other_of }'s so that over the two { $quantity } { $way ->
        [add] rises
       *[take] falls
    } by exactly { $n }.
rule-leave-losing = With every move { $player } leaves the opponent such a number.
rule-residues = { $player } always moves so that { $quantity }{ $heaps ->
        [single] {""}
       *[several] {" "}in all
    } { $such }.
rule-mirror = With every move { $player } makes the two heaps equal again.
rule-mirror-pairs = The heaps now come in equal pairs, and { $player } mirrors each move of { $other_of }'s on the other heap of its pair.
rule-nim = With every move { $player } leaves a nim-sum of 0: write the heaps in binary, one under another, and make the number of ones in each column even.
rule-misere-nim = { $player } leaves a nim-sum of 0 (with the heaps in binary, an even number of ones in each column) until that would leave no heap above 1, and then leaves an odd number of single stones.
rule-grundy = With every move { $player } makes the nim-sum (xor) of the heaps' Grundy values 0. { COMMAND("pattern", switch: "grundy") } gives the values.
rule-only-position = Every reply then loses.
rule-positions = With every move { $player } leaves the opponent { PLURAL($n) ->
        [1] the position
       *[other] one of the positions
    } { $positions }.
heading-nim-sum = The nim-sum
nim-sum-zero = The nim-sum adds the numbers in binary without carrying. Here it is 0:
nim-sum-not-zero = The nim-sum adds the numbers in binary without carrying. Here it is not 0:
nim-sum-after = A winning move makes it 0:
column-binary = in binary
row-nim-sum = nim-sum
strategy-losing-when = The player to move loses exactly when { $condition }.
strategy-losing-in-play = While play goes on, the player to move loses exactly when { $condition }.
rule-leave-lost = With every move { $player } leaves the opponent a losing position.
strategy-flags = { "  " }--player { $player } --strategy "{ $strategy }"

## solve

heading-answer = Answer
heading-played = The moves so far
heading-moves = { $of }'s moves from { $position }
answer-draw = It is a draw: neither player can force a win.
answer-over-draw = Play has already stopped, in a draw.
answer-length-own = If the winner hurries and the loser holds out, { $player } { $last ->
        [winner] wins
       *[loser] loses
    } on their { $nth }.
answer-length-at-most = The game need last no more than { $n } { PLURAL($n) ->
        [one] move
       *[other] moves
    }, counting both players'; a faster win may lie beyond the search's horizon.
answer-winning-moves = { PLURAL($n) ->
        [1] The winning move leaves
       *[other] The winning moves leave
    } { $positions }.
played-threw-draw = ← a mistake: it throws the draw away
moves-left-out = { $n } more { PLURAL($n) ->
        [one] move is
       *[other] moves are
    } not shown.
moves-overflow = Moves that lead past 64 bits are not shown, and are unsettled.
moves-incomplete = The search could not settle every move, so there may be more winning ones.

## Unknowns and questions

solve-unfixed = the unknown `{ $name }` has no value
hint-let = fix it, as in { OPTION("let", $name, $value) }; { COMMAND("table") } and { COMMAND("ask") } go through the whole range
after-heap-count = this position has { $given } { PLURAL($given) ->
        [one] heap
       *[other] heaps
    }, and the game has { $n }
hint-after = separate positions with `;` and heaps with `,`, as in `"14; 12"` or `"7, 14; 8, 14"`

## Notes

note-no-move = there is no legal move at the start; check the moves
note-ended-start = `end` already holds at the start, so no move is made
note-ambiguous-move = several different moves leave { $position }; the best of them is assumed

## Theorems

answer-by-theorem = The game is too large to search, so the answer comes from { $theorem }.
answer-length-unknown = The length of the game was not worked out.
moves-not-all = Not all moves are shown.
moves-first-winning = These are only the first winning moves; there may be more.
moves-too-many-win = There are too many winning splits to list: adding the period to the smaller part gives another.
