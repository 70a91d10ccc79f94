losing-unknown = the guess reads an unknown that has no value
losing-context = the guess reads `prev` or `turn`, and this game's positions do not depend on it
losing-undecided = the guess is neither proved nor refuted: no small position that was tried breaks it, but { $cause ->
        [unsupported] the prover cannot express these rules or this guess
        [endless] it is not proved that play always ends with a winner
        [large] the proof needs too many steps or too much memory
       *[unconfirmed] the proof does not go through for every size
    }
losing-holds = The guess is right for heaps of every size: the player to move loses exactly when `{ $guess }`.
losing-fails = The guess `{ $guess }` is wrong.
losing-at-stop = At { $position } there is no move, and by the rules the player to move { $side ->
        [loses] has not lost. The guess calls this position losing.
       *[wins] has lost. The guess does not call this position losing.
    }
losing-move-stays = By the guess { $position } loses, yet a move leads from it to { $next }, which then loses too. No move may lead from one losing position to another.
losing-no-move-enters = By the guess { $position } wins, yet no move leads from it to a losing position. A winning position must have such a move.
losing-outcome = At { $position } the player to move { $side ->
        [loses] does not lose, though the guess says so.
       *[wins] loses, though the guess does not say so.
    }
heading-check = The check
check-holds = { $of }'s strategy `{ $strategy }` wins, however { $other_of } plays. Every reply was tried, in { $n } { PLURAL($n) ->
        [one] position
       *[other] positions
    }.
check-proved = { $of }'s strategy `{ $strategy }` wins, however { $other_of } plays. The games are too many to try, so this was proved by machine.
check-fails = { $of }'s strategy `{ $strategy }` does not always win. { PLURAL($n) ->
        [0] It fails at the very start.
       *[other] Here is a shortest game from { $start } that it does not win:
    }
check-loss = Play stops at { $position }, and { $player } wins.
check-draw = Play stops at { $position }, in a draw.
check-no-move = At { $position } the strategy gives no legal move.
check-refused = It proposes the move { $action } to { $leaves }, which the rules do not allow.
check-new-size = `{ $item }` was read as the new size of the heap. To take that many, write `take { $item }`.
check-loop = The position { $position } has come again, so play can go round for ever.
check-escape = From { $position } the heaps only grow, and play never stops.
check-hopeless = No other strategy would do: { $player } cannot force a win from this start.
check-better = The win was lost at move { $n }: from { $position }, the move { $action } to { $leaves } would have won.
