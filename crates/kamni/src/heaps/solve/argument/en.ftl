heading-why = Why it works
heading-discovery = How to find it
argue-opening-move = { $of }'s first move is to { $move }, which leaves { $position }.
argue-special-opened = That position is special, and with every later move { $player } leaves a special one again.
argue-special-start = The start is special, and { $player } answers each move of { $other_of }'s by leaving a special position again.
argue-stays = No move leads from a special position to another.
argue-enters = From any other position, if play goes on, some move leaves a special one.
argue-always-answers = So { $other_of } never leaves a special position, and { $of } has an answer as long as play goes on.
argue-total = { $heaps ->
        [single] { $quantity }
       *[several] { $kind ->
            [number] the sum of the numbers
           *[things] { $quantity } in all
        }
    }
argue-runs-out = With every move { $total } falls, so the moves run out. A position with no move is special, so it is { $other } who is left with it, and loses.
argue-runs-out-misere = With every move { $total } falls, so play ends. A position with no move is not special, and { $player } leaves only special ones, so { $other } makes the last move, and loses.
argue-heaps-shrink = Every move lessens a { $kind ->
        [number] number
       *[things] heap
    } or breaks it up, so the moves run out, and it is { $other } who is left without one.
argue-takes-last = So { $player } takes the last { $thing }.
argue-ended = By leaving { $last }, { $player } wins.
argue-stuck = There is no move from { $last }, so { $other } loses.
argue-every-move-loses = From { $last }, any move ends the game, and { $other } loses by it.

## A complement

argue-verb = { $way ->
        [add] adds
       *[take] { $kind ->
            [number] subtracts
           *[things] takes
        }
    }
argue-complement = { $begun ->
        [later] From then on{" "}
       *[now] {""}
    }{ $player } makes each move of { $other_of }'s up to { $total }: { $replies }.
argue-pair-first = if { $other } { $verb } { $made }, { $player } { $verb } { $reply }
argue-pair = if { $made }, then { $reply }
argue-pairs = With each such pair of moves { $quantity } { $way ->
        [add] rises
       *[take] falls
    } by exactly { $total }, so { $of }'s moves leave { PLURAL($n) ->
        [0] { $last }
       *[other] { $heaps } and at last { $last }
    }.
argue-room = { $player } can always answer: { $goal ->
        [nothing] before each move of { $other_of }'s, { $quantity } is at least { $total }, and the two moves make just { $total }
       *[number] { $other } always moves from { $way ->
            [add] at most { $before } and can leave at most { $furthest }
           *[take] at least { $before } and must leave at least { $furthest }
        }, where play goes on and the answer is legal
    }.
argue-allowed-range = The rules allow the answer: if k is from { $least } to { $most }, so is { $total } − k.
argue-allowed-list = The rules allow the answer: with each k among { $amounts }, { $total } − k is there too.

## Remainders

argue-even-definition = Call a position special if { $heaps ->
        [single] { $quantity } is
       *[several] all its numbers are
    } even.
argue-multiple-definition = Call a position special if { $heaps ->
        [single] { $quantity } is a multiple
       *[several] all its numbers are multiples
    } of { $modulus }.
argue-residues-definition = Call a position special if, on division by { $modulus }, { $heaps ->
        [single] { $quantity } has the remainder
       *[several] its numbers have the remainders
    } { $remainders }.
argue-even-stay = Every move lessens { $heaps ->
        [single] the number
       *[several] at least one of the numbers
    } by an odd amount, and so makes it odd.
argue-multiple-stay = Every move lessens { $heaps ->
        [single] the number
       *[several] at least one of the numbers
    } by an amount that { $modulus } does not divide, so it stops being a multiple.
argue-residues-stay = These are all the remainders that a move can leave: { $cases }.
argue-residue-leaves = from { $from }, { $to }
argue-even-enter = The table gives the move. It is always legal, since an odd number is at least 1.
argue-residues-enter = The table gives a move for each remainder on division by { $modulus }. It is always legal, since it lessens no number by more than its remainder.
argue-parity = { PLURAL($n) ->
        [0] even
       *[other] odd
    }
argue-column-remainder = Remainder
argue-column-new-remainder = { $heaps ->
        [single] New remainder
       *[several] New remainders
    }
argue-takes-definition = Call a position special if { $quantity } { $play ->
        [misere] has the remainder 1 on division by { $modulus }
       *[normal] is a multiple of { $modulus }
    }.
argue-takes-stay = It would have to lessen the number by a multiple of { $modulus }, and no move does.
argue-powers = No power of { $base } is a multiple of { $modulus }.
argue-primes = A prime cannot be a multiple of the composite number { $modulus }.
argue-takes-enter = The rules allow the number to fall by { $takes }, so one can always { $play ->
        [misere] go down to the nearest number with the remainder 1
       *[normal] take away the remainder on division by { $modulus }
    }.
argue-divisors-definition = Call a position special if { $quantity } is odd.
argue-divisors-stay = An odd number has only odd divisors, and the difference of two odd numbers is even.
argue-divisors-enter = An even number may be lessened by 1, which divides every number. That leaves an odd one.

## A sequence

argue-halves-definition = Call the positions { $terms } special: they are the numbers 2ᵏ − 1.
argue-halves-stay = At most 2ᵏ⁻¹ − 1 may be taken from 2ᵏ − 1, and at least 2ᵏ⁻¹ are left: the special number before is out of reach.
argue-halves-enter = If 2ᵏ − 1 < n < 2ᵏ⁺¹ − 1, then n ≤ 2(2ᵏ − 1). So exactly 2ᵏ − 1 can be left by taking no more than half.
argue-sequence-definition = Call the positions { $terms } special. Each of these numbers is the nearest { $way ->
        [add] below
       *[take] above
    } the one before from which no move reaches that one.
argue-sequence-stay = The next { $way ->
        [add] larger
       *[take] smaller
    } special number is out of reach, by the way they were chosen, and the others are further still.
argue-sequence-enter = From a number between two neighbouring special ones, the { $way ->
        [add] larger
       *[take] smaller
    } is within reach. Every move from 1 up to the largest is allowed, so it can be reached exactly.
argue-sequence-path = With every move { $quantity } { $way ->
        [add] rises
       *[take] falls
    }, and { $player } leaves { $heaps } in turn.
argue-see-below = see below
argue-in-turn = Where the numbers of neighbouring lines alternate, they are taken one at a time, from the one nearest the end. Every move leads nearer the end, and so to a number that is already settled.
argue-column-special = Special number
argue-column-from-it = Its moves leave
argue-column-into-it = It is reached from

## Stretches

argue-bands = With every move { $player } leaves the opponent a losing position: { $positions }.
argue-from-the-end = Work back from the end.
argue-and-more = { $n } and more
argue-band-over = { $heaps }: play has stopped, and whoever left this has { $outcome ->
        [loss] won, so it is a losing position for the opponent
       *[win] lost, so it is a winning position for the opponent
    }.
argue-band-stuck = { $heaps } { PLURAL($n) ->
        [1] loses
       *[other] lose
    }: there is no move.
argue-band-losing = { $heaps } { PLURAL($n) ->
        [1] loses
       *[other] lose
    }: every move leaves a winning position ({ $left }).
argue-band-winning = { $heaps } { PLURAL($n) ->
        [1] wins
       *[other] win
    }: { $moves }.
argue-cover-move = the move { $action } leaves { $left }
argue-cover-leaves = a move leaves { $left }
argue-cover-stuck = there is no move, which wins by the rules
argue-cover-part = from { $heaps } { $told }
argue-bands-end = The start is a { $turn ->
        [first] winning
       *[second] losing
    } position, so { $player } always moves from a winning one, and { $other } from a losing one. With every move { $quantity } { $way ->
        [add] rises
       *[take] falls
    }, so play ends, and { $player } wins.

## Every reply

argue-replies = { PLURAL($n) ->
        [0] { $player } answers any move of { $other_of }'s by the table, and wins.
       *[other] { $player } answers each move of { $other_of }'s by the table, and either wins at once or leaves { $positions }.
    }
argue-replies-why = The table holds every possible move of { $other_of }'s{ PLURAL($n) ->
        [0] , and after each { $player } wins.
       *[other] . Each answer either ends the game or leaves a position that is dealt with further down. So play ends, and { $player } wins.
    }
argue-answer-wins = { $position }, a win
argue-answer-needless = none is needed: { $other } has lost
argue-column-after = After { $of }'s move

## A count, and symmetry

argue-count = { $player } may move anyhow: the result does not depend on the moves.
argue-count-why = { $kind ->
        [number] Every move adds one number to the board and keeps the sum. There is a move as long as some number is above 1. The count of numbers is { $heaps } at first, and { $total } at the end, when each is 1.
       *[things] Every move adds exactly one heap. There is a move as long as some heap is above 1. The count of heaps is { $heaps } at first, and { $total } at the end, with { $each } in each.
    } So however they play, the two make exactly { $total } − { $heaps } = { $n } moves between them. That number is { $parity }, so { $last } makes the last move, and { $play ->
        [misere] loses
       *[normal] wins
    }.
argue-count-discovery = Play a few games with small numbers: whatever the moves, the game has the same length. So look for a quantity that every move changes alike.
argue-mirror = { $heaps ->
        [numbers] The numbers come in equal pairs, and { $player } repeats each move of { $other_of }'s with the other number of its pair.
        [two] The heaps are equal, and { $player } repeats each move of { $other_of }'s in the other heap.
       *[pairs] The heaps come in equal pairs, and { $player } repeats each move of { $other_of }'s in the other heap of its pair.
    }
argue-mirror-why = { $heaps ->
        [numbers] A move touches one number, and what may be done to it depends on it alone. So whatever the opponent does can be done to the equal number too.
       *[other] A move touches one heap, and what may be done to a heap depends only on its size. So whatever the opponent does can be done to the equal heap too.
    } After { $of }'s answer they { $heaps ->
        [two] are equal again
       *[pairs] come in equal pairs again
    }, so { $player } can always answer.
argue-mirror-discovery = If a position is two equal parts, and a move in one leaves the other alone, then whoever moves second can simply copy. So look for such a symmetry in the start, or for a move that makes one.

## Nim and its relatives

argue-nim-definition = Write the heaps in binary, one under another. Call a position special if every column has an even number of ones, that is, if the nim-sum is 0.
argue-nim-stay = A move changes exactly one number, and so at least one of its binary digits. That column then has an odd number of ones.
argue-nim-enter = Find the highest column with an odd number of ones, and a heap that has a 1 there. In that heap, flip the digits of all the odd columns. The highest digit to change becomes 0, so the heap shrinks, and the move is legal.
argue-nim-discovery = Two heaps must be made equal. For three, working back from the end gives the losing positions (1, 2, 3), (1, 4, 5), (2, 4, 6) and (3, 5, 6). In binary one sees what they share: the ones of each column come in pairs.
argue-misere-nim-discovery = Working back from the end gives the same losing positions as in ordinary Nim: (2, 2), (1, 2, 3), (1, 4, 5). They differ only once no heap is above 1. So play as usual, and turn aside at the last moment.
argue-misere-nim-definition = Call a position special in two cases: if some heap is above 1 and the nim-sum is 0 (with the heaps in binary, every column has an even number of ones), or if no heap is above 1 and the heaps of 1 are odd in number.
argue-misere-nim-stay = In the first case at least two heaps are above 1, or the highest one would have no pair. After a move such a heap remains, and the nim-sum is not 0, since exactly one number has changed. In the second case an even number of heaps is left.
argue-misere-nim-enter = If no heap is above 1, take any heap. If just one is, cut it to 0 or 1 so that an odd number of heaps is left. If two or more are, make the nim-sum 0, which leaves one of them untouched. { $as_in_nim }
argue-grundy-definition = Give each heap its Grundy value: the least whole number, from 0, that is not the value of anything that one move leaves of it{ $splits ->
        [yes] {" "}(two parts have the nim-sum of their values)
       *[no] {""}
    }. Call a position special if the nim-sum of its heaps' values is 0: with the values in binary, every column has an even number of ones.
argue-grundy-stay = A move touches one heap, and by the definition changes its value, and with it the nim-sum.
argue-grundy-enter = Find the highest column with an odd number of ones, and a heap whose value has a 1 there. In that value, flip the digits of all the odd columns. The value falls, and by the definition a move can leave any smaller value.
argue-grundy-values = The values are worked out one after another. These are the first:
argue-grundy-periodic = The values are worked out one after another. From heap { $from } on they repeat with period { $period }. These are the first:
argue-grundy-discovery = A move in one heap leaves the others alone. Such a game always comes down to Nim: a heap acts as a Nim heap whose size is its Grundy value.
argue-equal-definition = Call a position special if all its heaps are equal.
argue-equal-stay = A move lessens at least one heap, and leaves at least one as it was.
argue-equal-enter = Cut every heap down to the smallest. At most { $most } heaps change, so the move is legal.
argue-moore-definition = Write the heaps in binary, one under another. Call a position special if the number of ones in every column is a multiple of { $modulus }.
argue-moore-stay = Look at the highest column that changes. Heaps only shrink, so ones there become zeros, from 1 to { $most } of them. Their number stops being a multiple of { $modulus }.
argue-moore-enter = Go from the highest column down. In a heap that we have already lessened, the lower digits may be anything. Say there are j such heaps, and the number of ones that the others have in this column leaves the remainder r on division by { $modulus }. If r + j ≥ { $modulus }, make r up to { $modulus } with ones in the lessened heaps. Otherwise put zeros there, and turn r ones of other heaps into zeros: r + j ≤ { $most } heaps are then lessened. So the move is legal.
argue-in-binary = In binary, { $position } is { $digits }.

## Named games

argue-sweets-definition = Call a position special if both its numbers are odd.
argue-sweets-stay = An odd number splits only into an even part and an odd one.
argue-sweets-enter = It has an even number, which is at least 2. Split that into 1 and the odd rest, and put the other number aside.
argue-wythoff-definition = Build the pairs (aₖ, bₖ) for k = 0, 1, 2, …: aₖ is the least number not yet used, and bₖ = aₖ + k. They are { $pairs }, … (aₖ is known to be the whole part of k(1 + √5)/2). Call these positions special, with the heaps in either order.
argue-wythoff-stay = A move keeps either one of the numbers or their difference. But each difference k is in exactly one pair, and so is each number: aₖ skips no free number, and bₖ is above all that came before.
argue-wythoff-enter = Let the heaps be p ≤ q. The number p is in some pair. If p = bₖ, cut q to aₖ. If p = aₖ and q > bₖ, cut q to bₖ. If p = aₖ and q < bₖ, the difference m = q − p is below k, so aₘ < p: take p − aₘ from both heaps, which leaves (aₘ, bₘ).
argue-euclid-definition = Let φ = (1 + √5)/2 ≈ 1.618, so that 1/φ = φ − 1. Call a position special if one number is 0, or if the numbers differ and the larger is less than φ times the smaller.
argue-euclid-stay = If a < b < φa, then b < 2a, and the only move is to (a, b − a). But a/(b − a) > 1/(φ − 1) = φ.
argue-euclid-enter = Let a ≤ b, and let r be the remainder of b on division by a. If r = 0 or a/r < φ, leave (a, r). Otherwise a/r > φ, as φ is irrational, and then (a + r)/a < 1 + 1/φ = φ. So (a, a + r) is special, b > a + r, and that position can be left.
argue-fibonacci-definition = Every positive whole number is, in just one way, a sum of different Fibonacci numbers 1, 2, 3, 5, 8, 13, …, no two of them neighbours (Zeckendorf's theorem). { PLURAL($n) ->
        [1] The number { $start } is itself one of them.
       *[other] Thus { $start } = { $sum }.
    } Write { $quantity } so, and call a position special if the player to move may not take the least term, or nothing is left.
argue-fibonacci-stay = Say the least term is F, t < F is taken, and the least term is now G, that of F − t. Then G ≤ 2t, so the opponent may take it. For otherwise t would be below the Fibonacci number before G, and the sums for F − t and t together would write F in a second way.
argue-fibonacci-enter = Take the least term F. The next, if there is one, is no neighbour of F and so is above 2F: the opponent may not take it.
argue-fibonacci-discovery = Go through the small heaps in order: the first player loses from 1, 2, 3, 5, 8 and 13. Those are the Fibonacci numbers, so try writing the other numbers as their sums.
