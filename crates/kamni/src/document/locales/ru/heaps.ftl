## solve

heading-answer = Ответ
heading-played = Сделанные ходы
heading-moves = Ходы { $of } из позиции { $position }
answer-wins = Выигрывает { $player } ({ $side ->
        [first] первый
       *[second] второй
    } игрок).
answer-draw = Ничья: выигрышной стратегии нет ни у кого.
answer-over-draw = Игра уже закончилась вничью.
answer-over = Игра уже закончилась.
answer-length-own = При лучшей игре обоих партия длится { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }: { $player } побеждает своим { $turn }-м ходом.
answer-length-other = При лучшей игре обоих партия длится { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }, и последний ход делает { $player }.
answer-length-left = При лучшей игре обоих партия продлится ещё { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
answer-length-at-most = На это уйдёт не больше { $n } { PLURAL($n) ->
        [one] хода
       *[other] ходов
    }; более быстрый выигрыш может лежать за пределами перебора.
answer-winning-moves = { PLURAL($n) ->
        [1] Выигрышный ход ведёт в позицию
       *[other] Выигрышные ходы ведут в позиции
    } { $positions }.
column-player = Игрок
column-move = Ход
column-leaves = Позиция
column-verdict = Итог при лучшей игре
played-threw-win = ← ошибка: выигрыш упущен
played-threw-draw = ← ошибка: ничья упущена
action-pass = пас
verdict-over = игра окончена, побеждает { $player }
verdict-wins = выигрывает { $player }, через { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }
verdict-wins-at-most = выигрывает { $player }, самое большее через { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }
verdict-draw = ничья
verdict-unsettled = не выяснено
moves-left-out = Ещё { $n } { PLURAL($n) ->
        [one] ход не показан
        [few] хода не показаны
       *[many] ходов не показано
    }.
moves-overflow = Ходы, выводящие за 64 бита, не показаны, и их исход не выяснен.
moves-incomplete = Перебор выяснил исход не всех ходов, поэтому выигрышных может быть больше.

## ask

heading-answers = Ответы
reply = Ответ: { $values }
reply-none = Ответ: таких значений нет
reply-fewer = Других подходящих значений не нашлось.
reply-incomplete = Проверены значения { $name } до { $edge }; при бо́льших ответ может измениться.

## table

axis-heap = куча
axis-heap-number = куча { $n }
axis-outcome = исход
table-axes = По строкам — { $side }, по столбцам — { $top }.
legend-win = +n — выигрышная позиция: тот, кто ходит, побеждает за n своих ходов
legend-loss = −n — проигрышная позиция: соперник побеждает за n своих ходов
legend-over = n = 0 — игра уже закончилась
legend-draw = = — ничья
table-see-csv = Список всех позиций с выигрышными ходами выводят флаги `--csv` и `--json`.
table-maybe-more = возможно, и другие
outcome-win = выигрыш
outcome-loss = проигрыш
outcome-draw = ничья
column-position = Позиция
column-context = Условия
column-outcome = Для ходящего
column-plies = Ходов до конца
column-winning = Выигрышные ходы ведут в
csv-outcome = исход
csv-plies = ходов до конца
csv-winning = выигрышные ходы
context-turn = ход { $of }
context-barred = { $whose ->
        [mover] сейчас нельзя
       *[opponent] сопернику нельзя
    }: { $move }
context-used = { $whose ->
        [mover] уже недоступно
       *[opponent] сопернику уже недоступно
    }: { $moves }
