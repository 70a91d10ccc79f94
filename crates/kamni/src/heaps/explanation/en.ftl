heading-from-the-end = Working back from the end
explain-method = A position is winning if the player to move has a move to a losing one, and losing if every move leaves a winning one.
explain-partial = There are many positions, so only some are listed.
explain-example-move = { PLURAL($n) ->
        [1] From
       *[other] For example, from
    } { $from } the move { $action } leaves { $to }.
explain-example-all = { PLURAL($n) ->
        [1] From
       *[other] For example, from
    } { $from } a move can leave only { $to }.
explain-example-some = { PLURAL($n) ->
        [1] From
       *[other] For example, from
    } { $from } a move leaves { $to } and so on.
explain-and-so-on = The same reasoning, carried on, finds the losing positions: { $positions }.
explain-drawn = Drawn: { $positions }. No move wins there, but some move avoids losing.
proof-start = The position is { $position }.
proof-start-named = With { $names } = { $values } the start is { $position }.
proof-start-value = Let { $names } = { $values }.
proof-leaves = { $form ->
        [number] make the number { $position }
       *[other] leave { $position }
    }
proof-lucky = { $start } This game is possible: { $moves }, and { $ending }.
proof-win-at-once = { $player } wins at once:
proof-win-not-at-once = No move wins at once. But { $player } can { $leave }, and then wins whatever { $other_of } replies:
proof-win = { $player } can { $leave }, and then wins whatever { $other_of } replies:
proof-loss = However { $player } moves, { $other } has a winning reply.
proof-not-at-once = After { $of }'s move to { $leaves }, { $other } cannot win in one move.
proof-draw = No move of { $player }'s wins, but not every move loses:
proof-more-lines = The other replies are met in the same way.
proof-ban = now { $moves } may not be repeated
explain-win-at-once = { PLURAL($n) ->
        [1] A position that wins
       *[other] Positions that win
    } in one move: { $positions }.
explain-loss-at-once = { PLURAL($n) ->
        [1] A losing position
       *[other] Losing positions
    }: { $positions }. Every move ends the game in the opponent's favour.
explain-win = { PLURAL($n) ->
        [1] A position that wins
       *[other] Positions that win
    } in { $turn } moves: { $positions }. Some move leaves the opponent a losing position.
explain-loss = { PLURAL($n) ->
        [1] A losing position
       *[other] Losing positions
    }: { $positions }. Whatever the move, the opponent then wins { PLURAL($turn) ->
        [1] in one move
       *[other] within { $turn } moves
    }.
explain-win-untimed = { PLURAL($n) ->
        [1] A winning position
       *[other] Winning positions
    }: { $positions }. Some move leaves the opponent a losing position.
explain-loss-untimed = { PLURAL($n) ->
        [1] A losing position
       *[other] Losing positions
    }: { $positions }. Every move leaves the opponent a winning position.
explain-and-others = { $list } and others
explain-over-lost = { PLURAL($n) ->
        [1] The position { $positions } is
       *[other] The positions { $positions } are
    } losing: { $why ->
        [stuck] no move is possible
       *[ended] play is already over
    }.
explain-over-won = { PLURAL($n) ->
        [1] The position { $positions } is
       *[other] The positions { $positions } are
    } winning: play is already over, and the opponent has lost.
explain-example-take-one = { PLURAL($n) ->
        [1] A
       *[other] For example, a
    } single { $thing } can be taken.
explain-example-take = { PLURAL($n) ->
        [1] From
       *[other] For example, from
    } { $things } a player can take { $rest ->
        [none] them all
       *[some] { $taken } and leave { $left }
    }.
