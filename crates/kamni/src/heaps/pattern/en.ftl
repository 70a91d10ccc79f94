## pattern

pattern-many-heaps = Grundy values are those of one heap, and this game's heaps depend on each other
hint-many-heaps = { COMMAND("table") } shows the outcomes of several heaps
note-pattern-one-heap = the game has several heaps; the first values and the period are those of one heap played alone
heading-first-values = The first heaps
heading-pattern = Pattern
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
    } player to move loses exactly when { $quantity } is a multiple of { $period }.
pattern-residues = { PLURAL($from) ->
        [0] The
       *[other] From there on, the
    } player to move loses exactly when { $quantity }, divided by { $period }, leaves { PLURAL($n) ->
        [1] the remainder
       *[other] one of the remainders
    } { $residues }.
pattern-window = This is proved. A move takes at most { $things }, so a heap's { $of ->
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
pattern-look-further = Nothing is proved: heaps up to { $n } are not enough. { OPTION("up-to") } looks further.
heading-pattern-rule = The rule for every size
pattern-rule = The player to move loses exactly when { $condition }.
pattern-bands = The player to move loses at exactly these heaps:
pattern-band = from { $low } to { $high }
pattern-band-open = from { $low } on
pattern-band-remainders = { $stretch }, those that leave { PLURAL($n) ->
        [1] the remainder
       *[other] one of the remainders
    } { $remainders } when divided by { $modulus }
pattern-no-formula = The losing positions follow a rule, but no short formula was found for it.
pattern-no-rule = No rule was found.
pattern-first-losses = The smallest losing positions: { $positions }.
pattern-playable = This is said only of positions that the rules allow and at which play has not ended.
pattern-by-theorem = This is proved for heaps of every size by { $theorem }.
pattern-by-machine = This is proved by machine: no move leads from a losing position to a losing one, every other position has a move to one or is already won, and play always ends.
pattern-formula = The losing positions as a formula: `{ $formula }`.
pattern-strategy = From a winning position, the strategy `{ $strategy }` wins.
