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
check-loop = The position { $position } has come again, so play can go round for ever.
check-escape = From { $position } the heaps only grow, and play never stops.
check-hopeless = No other strategy would do: { $player } cannot force a win from this start.
check-better = The win was lost at move { $n }: from { $position }, the move { $action } to { $leaves } would have won.
