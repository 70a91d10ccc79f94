## Theorems

theorem-nim = Bouton's theorem (in Nim, the player to move loses exactly when the nim-sum of the heaps is 0)
theorem-misere-nim = Bouton's theorem for misère Nim (a nim-sum of 0 loses, except that with no heap above 1 an odd number of stones loses)
theorem-period = the proved period of the outcomes ({ $period }, from a heap of { $from } on)
theorem-outcomes = the table of winning and losing heaps
theorem-grundy = the Sprague–Grundy theorem (the player to move loses exactly when the nim-sum of the heaps' Grundy values is 0)
theorem-grundy-period = the Sprague–Grundy theorem (the player to move loses exactly when the nim-sum of the heaps' Grundy values is 0; these have the proved period { $period } from a heap of { $from } on)
answer-by-theorem = The game is too large to search, so the answer comes from { $theorem }.
answer-length-unknown = The length of the game was not worked out.
note-by-theorem = large positions were settled without a search, by { $theorem }
verdict-wins-untimed = { $player } wins
moves-not-all = Not all moves are shown.
moves-too-many-win = There are too many winning splits to list: adding the period to the smaller part gives another.
limit-no-period = the heap is too large to search, and the first { $n } values prove no period
limit-grundy-heap = without a proved period, Grundy values are worked out only for heaps up to { $n }

## Grundy values

grundy-key = Grundy values do not apply to a game with `{ $key }`
grundy-dependent = Grundy values do not apply: a move depends on more than the size `x` of the one heap that it changes
grundy-winner = Grundy values apply only where the player who makes the last move wins
grundy-growth = Grundy values are worked out only where every move makes a heap smaller, and a move from a heap of { $heap } does not
hint-grundy = leave out `--grundy` to see who wins
axis-grundy = Grundy value
column-grundy = Grundy value
help-table-grundy = Add the Grundy value of each position

## pattern

help-pattern = The period of one heap's outcomes, with a proof where there is one
help-pattern-grundy = Look at Grundy values, not outcomes
help-up-to = Look at heaps up to this size (default: a few seconds' work)
pattern-many-heaps = a pattern is about one heap, and this game's heaps depend on each other
hint-many-heaps = `kamni table` shows the outcomes of several heaps
note-pattern-one-heap = the game has several heaps; the pattern is that of one heap played alone
heading-first-values = The first heaps
heading-pattern = Pattern
pattern-legend-win = + the player to move wins
pattern-legend-loss = − the player to move loses
legend-grundy = A position's Grundy value is the least of 0, 1, 2, … that no move leads to. The player to move loses where it is 0.
pattern-period = { $of ->
        [grundy] The Grundy values
       *[outcomes] The outcomes
    } repeat with period { $period }{ PLURAL($from) ->
        [0] {" "}from the very start
       *[other] , from a heap of { $from } on
    }.
pattern-none = No period is seen in the { $of ->
        [grundy] Grundy values
       *[outcomes] outcomes
    } of heaps up to { $n }.
pattern-losses = The losing heaps: { $heaps }.
pattern-early-losses = The smaller heaps that lose: { $heaps }.
pattern-no-losses = { PLURAL($from) ->
        [0] No heap
       *[other] From there on, no heap
    } loses.
pattern-all-lose = { PLURAL($from) ->
        [0] Every
       *[other] From there on, every
    } heap loses.
pattern-multiples = { PLURAL($from) ->
        [0] The
       *[other] From there on, the
    } player to move loses exactly when the heap is a multiple of { $period }.
pattern-residues = { PLURAL($from) ->
        [0] The
       *[other] From there on, the
    } player to move loses exactly when the heap, divided by { $period }, leaves { PLURAL($n) ->
        [1] the remainder
       *[other] one of the remainders
    } { $residues }.
pattern-window = This is proved. A move takes at most { $n } { PLURAL($n) ->
        [one] stone
       *[other] stones
    }, so a heap's { $of ->
        [grundy] value
       *[outcomes] outcome
    } depends only on the { PLURAL($n) ->
        [1] heap
       *[other] { $n } heaps
    } just below it. At { $other } the { $of ->
        [grundy] values
       *[outcomes] outcomes
    } are the same as at { $one }, so all that follows repeats too.
pattern-guy-smith = This is proved by Guy and Smith's theorem: the Grundy values keep the period { $period } from a heap of { $from } to a heap of { $last }. Any split of a larger heap has a part so large that the period can be taken off it without changing its value, so the period goes on for ever.
pattern-observed = This is only observed, for heaps up to { $n }. No theorem here proves it for such rules, and a larger heap may break it.
pattern-look-further = Nothing is proved: heaps up to { $n } are not enough. `--up-to` looks further.

## table and ask

legend-zero-over = 0 beside a sign: the game is already over
note-by-theorems = large positions were settled without a search, by each game's table of outcomes, proved period or Grundy values
