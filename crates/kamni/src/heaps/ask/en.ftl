heading-question-proof = Question { $n }
proof-no-smaller = Every other value below that was tried in the same way, and none fits.
proof-no-larger = No other value above that fits.
proof-no-other = The other values were tried in the same way.
ask-no-questions = the game has no questions
ask-no-fixed-start = the game has no single start, so the question must give its own
hint-no-questions = add one, as in { OPTION("ask", "\"all S where second wins\"") }; { COMMAND("solve") } answers for one start
note-no-start-plays = no start that was tried has a legal move; check the moves and `end`
note-unused-unknown = a question asks for { $name }, but neither the heaps nor the rules contain it

## ask

heading-answers = Answers
reply = Answer: { $values }
reply-count = There are { $n } values.
reply-cropped = There are { $n } values. Only the first { $shown } are shown; the last is { $last }.
reply-none = Answer: there is no such value
reply-start = From { $start }: { $verdict }
reply-more-moves = { $verdict } Other moves may win too.
heading-question-start = Question { $n }, from { $start }
limit-product = the product has more than { $n } digits
reply-fewer = No other value was found.
reply-incomplete = { $name } was tried up to { $edge }; larger values might change the answer.

## Why an answer is wrong

objection-out-of-range = { $start } is outside the range.
objection-ended = With { $start } the game is over before the first move.
objection-fails = With { $start }, { $facts }.
objection-no-such-value = No start that fits gives { $value }.
objection-not-extreme = { $value } fits, but the question asks for { $pick ->
        [least] the least
        [greatest] the greatest
       *[other] only the least and the greatest
    }.
objection-missed = { $start } was missed, where { $facts }.
objection-none-fit = No value fits.
objection-from = From { $start }, { $facts }.
objection-tally = The values to be { $pick ->
        [sum] added
        [product] multiplied
       *[other] counted
    } are { $values }.
fact-forced = { $player } is sure to win { PLURAL($n) ->
        [1] in one move
       *[other] within { $n } moves
    }
fact-too-soon = { $player } is sure to win sooner, { PLURAL($n) ->
        [1] in one move
       *[other] within { $n } moves
    }
fact-not-forced = { $player } cannot force a win { PLURAL($n) ->
        [1] in one move
       *[other] within { $n } moves
    }
fact-no-strategy = { $player } has no winning strategy
fact-possible = { $player } can win { $timing ->
        [on] on
       *[by] by
    } move { $n }
fact-impossible = no play, however bad, lets { $player } win { $timing ->
        [on] on
       *[by] by
    } move { $n }
fact-move = { $player } plays { $made }{ $ends ->
        [yes] {" "}and the game is over
       *[no] {""}
    }
fact-reply = to { $made } { $player } replies { $reply }{ $ends ->
        [yes] {" "}and the game is over
       *[no] {""}
    }
fact-losing-move = { $made } ends the game, but not in { $of }'s favour
fact-and-so-on = and so on

## Answers that a game's file states

stated-unreadable = this answer cannot be read as the question's values
stated-hint-form = write whole numbers with a comma and a space between them, as in `31, 34`, or `none`
stated-unreadable-winners = this answer does not name { PLURAL($n) ->
        [1] one winner
       *[other] a winner for each of the { $n } starts
    }
stated-hint-winners = write `first`, `second`, a player's name or `draw` for each start, with commas between them
stated-right = The stated answer is right.
stated-wrong = The stated answer, { $typed }, is wrong.
stated-unsure = The stated answer, { $typed }, cannot be checked, since the range was not searched to its end.
stated-right-if-parted = The stated answer, { $typed }, is right if it is read as { $values }.
summary-none = none
summary-incomplete = { $values } (perhaps incomplete)
summary-file = { $name }: { $answers }{ $verdict ->
        [right] {" "}— as stated
        [wrong] {" "}— WRONG KEY
        [unsure] {" "}— the key could not be checked
       *[none] {" "}— no key is stated
    }
