## The strategy for one value

derived-answer = Answer: { $values }.
derived-lucky-game = With { $value } play may go { $game }, and { $ending }.
derived-only-allowed = At each position only the moves allowed there are listed.
derived-first-wins = With { $value }, { $plan }.
derived-second-wins-at-once = With { $value }, { $player } wins at once after any move of { $of }'s: { $replies }.
derived-second-wins = With { $value }, { $player } wins after any move of { $of }'s:
derived-branch = After the move to { $position }, { $plan }.
derived-branch-loses = The move to { $position } loses at once.
derived-reply-loses = the move to { $position } loses at once
derived-wins-at-once = { $player } { $made } and wins at once
derived-leaves = { $form ->
        [number] makes the number { $position }
       *[other] leaves { $position }
    }
derived-passes = passes
derived-sets-trap = { $player } { $made } and then wins after any reply of { $other_of }'s{ $ban }: { $replies }
derived-sets-known-trap = { $player } { $made } and plays on as shown above

## Why no other value fits

derived-why = Now we find every value of { $letter } that fits.
derived-level = { $side ->
        [win] W
       *[loss] L
    }{ $n }
derived-first-level = Call a position { $level } if one move wins from it.
derived-first-moves = { $moves ->
        [strongest] It is enough to try the strongest move:
       *[each] Each move wins under its own condition:
    }
derived-winning-level = A position is { $level } if the mover can force a win in { $n } moves, but no sooner: some move leads to { $target }.
derived-losing-level = A position is { $level } if every move leads to { $levels }{ $overshoot ->
        [yes] {" "}or else loses at once
       *[no] {""}
    }{ PLURAL($n) ->
        [1] : the opponent wins in one move
       *[other] , and the opponent may need as many as { $n } moves to win
    }.
derived-how-to-trap = After that move the opponent must not win at once, and every reply must allow a winning move.
derived-which-inequalities = { $kind ->
        [win] Each inequality is for the opponent's strongest move.
        [trap] It is enough to try the strongest move and the weakest reply.
       *[any] Inequalities that change nothing are left out.
    }
derived-among = We look among the values that are left, { $values }:
derived-lucky-aim = { PLURAL($n) ->
        [2] Go through { $first_of }'s moves
       *[other] Go through the ways to begin
    }. The game must not end too soon, and then { $player }'s { $overshoot ->
        [yes] move must win (or the opponent's own move must lose)
       *[no] strongest move must win
    }:
derived-needs = we need { $condition }
derived-weaker-moves = { $solved } (the other moves win only for { $values })
derived-goes-on = { $needs }, and also { $condition }
derived-rounding = { $way ->
        [down] The brackets ⌊ ⌋ round down.
       *[up] The brackets ⌈ ⌉ round up.
    }
derived-no-win-at-once = no move wins at once
derived-opponent-wins = the opponent wins at once { $way ->
        [only] only if
       *[if] if
    } { $condition }
derived-opponent-cannot = the opponent cannot win at once
derived-after-reply = after the reply { $position } { $needs }
derived-row-apart = The move { $made } needs a closer look: { $at_once }. Otherwise the opponent needs a move to L1:
derived-row-no-target = { $made }: { PLURAL($n) ->
        [1] this has
       *[other] these have
    } the form of the start, which is never { $level }.
derived-allowed = allowed if { $values }
derived-that-is = { $condition }, that is { $values }
derived-never-holds = { $condition }, which is impossible
derived-always-holds = { $condition }, which always holds
derived-fits = This gives { $values }.
derived-remains = This leaves { $values }.
derived-nothing-fits = No value fits.
derived-other-moves = The other moves strike none of these values out.
derived-other-games = The other ways to begin add no values.
derived-level-found = So the start is { $level } when { $values }.
derived-level-never = So the start is never { $level }.
derived-lucky-found = So such a game is possible only when { $values }.
derived-lucky-never = So no such game is possible.
derived-asked-levels = The question is about the positions { $levels }, that is { $values }.
derived-asked = The question's condition holds only when { $values }.
derived-asked-none = No value in the range meets the question's condition.
derived-pick = { $pick ->
        [least] The least of these values { PLURAL($n) ->
            [1] is
           *[other] are
        } { $answer }.
        [greatest] The greatest of these values { PLURAL($n) ->
            [1] is
           *[other] are
        } { $answer }.
        [ends] The least and the greatest of these values are { $answer }.
        [product] The product of these values is { $answer }.
        [count] The number of these values is { $answer }.
       *[sum] The sum of these values is { $answer }.
    }

## All the positions, sorted out from the end

sorted-ends = At { PLURAL($n) ->
        [1] position
       *[other] positions
    } { $heaps } play is over, and the player to move has { $side ->
        [win] won
       *[loss] lost
    }.
sorted-found = { PLURAL($n) ->
        [1] The only such position is
       *[other] These are
    } { $heaps }.
sorted-none = There is no such position.
sorted-moves-to-target = Here are the moves (no other unsorted position has one):
sorted-every-move = Here are all { PLURAL($n) ->
        [1] its
       *[other] their
    } moves:
sorted-escapes = Each position that is left has a move that neither loses at once nor leads to { $levels }:
sorted-blunders = { $player } can win in one move if { $first_of }'s move leads to W1{ $overshoot ->
        [yes] {" "}or else loses at once
       *[no] {""}
    }.
sorted-blunders-from = Only these positions have such a move:
sorted-outcomes = Every move makes the number { $way ->
        [up] larger
       *[down] smaller
    }, so play ends, and all the positions can be sorted out from the end. A position wins if some move leads to a losing one, and loses if every move leads to a winning one.
sorted-losing = { PLURAL($n) ->
        [1] Position { $heaps } loses. Here are all its moves
       *[other] Positions { $heaps } lose. Here are all their moves
    }, and none leads to a losing position:
sorted-winning = Every other position where play goes on wins. Here is a move from each to a losing one:
sorted-strategy = The winner's strategy is to make such a move every time. { $first } wins from a winning start, and { $second } from a losing one.
sorted-move = from { $from } the move { $by } leads to { $to }
sorted-moves = from { $from } to { $to }
