heading-from-the-end = Рассуждаем с конца
explain-method = Позиция выигрышная, если из неё есть ход в проигрышную, и проигрышная, если любой ход из неё ведёт в выигрышную.
explain-partial = Позиций много, поэтому перечислена только часть.
explain-example-move = { PLURAL($n) ->
        [1] Из
       *[other] Например, из
    } { $from } ход { $action } ведёт в { $to }.
explain-example-all = { PLURAL($n) ->
        [1] Из
       *[other] Например, из
    } { $from } можно получить только { $to }.
explain-example-some = { PLURAL($n) ->
        [1] Из
       *[other] Например, из
    } { $from } можно получить { $to } и так далее.
explain-and-so-on = Рассуждая так дальше, находим проигрышные позиции: { $positions }.
explain-drawn = Ничья: { $positions }. Выигрышного хода здесь нет, но есть ход, который не проигрывает.
proof-start = Позиция — { $position }.
proof-start-named = При { $names } = { $values } начальная позиция — { $position }.
proof-start-value = Пусть { $names } = { $values }.
proof-leaves = { $form ->
        [things] оставить { $position }
        [number] получить число { $position }
       *[heaps] получить позицию { $position }
    }
proof-lucky = { $start } Возможна такая партия: { $moves } — { $ending }.
proof-win-at-once = { $player } выигрывает первым же ходом:
proof-win-not-at-once = Выиграть одним ходом нельзя. Но { $player } может { $leave } и после этого выигрывает при любом ответе { $other_of }:
proof-win = { $player } может { $leave } и после этого выигрывает при любом ответе { $other_of }:
proof-loss = На любой ход { $of } { $other } находит выигрышный ответ.
proof-not-at-once = Если ход { $of } ведёт в { $leaves }, то за один ход { $other } выиграть не может.
proof-draw = { $player } не может выиграть, но может и не проиграть:
proof-more-lines = Остальные ответы разбираются так же.
proof-ban = теперь повторять { $moves } нельзя
explain-win-at-once = { PLURAL($n) ->
        [1] Позиция, выигрышная
       *[other] Позиции, выигрышные
    } в один ход: { $positions }.
explain-loss-at-once = { PLURAL($n) ->
        [1] Проигрышная позиция
       *[other] Проигрышные позиции
    }: { $positions }. Любой ход заканчивает игру в пользу соперника.
explain-win = { PLURAL($n) ->
        [1] Позиция, выигрышная
       *[other] Позиции, выигрышные
    } за { $turn } { PLURAL($turn) ->
        [one] ход
        [few] хода
       *[many] ходов
    }: { $positions }. Есть ход, после которого соперник оказывается в проигрышной позиции.
explain-loss = { PLURAL($n) ->
        [1] Проигрышная позиция
       *[other] Проигрышные позиции
    }: { $positions }. После любого хода соперник выигрывает { PLURAL($turn) ->
        [1] в один ход
        [one] не более чем за { $turn } ход
        [few] не более чем за { $turn } хода
       *[many] не более чем за { $turn } ходов
    }.
explain-win-untimed = { PLURAL($n) ->
        [1] Выигрышная позиция
       *[other] Выигрышные позиции
    }: { $positions }. Есть ход, после которого соперник оказывается в проигрышной позиции.
explain-loss-untimed = { PLURAL($n) ->
        [1] Проигрышная позиция
       *[other] Проигрышные позиции
    }: { $positions }. После любого хода соперник оказывается в выигрышной позиции.
explain-and-others = { $list } и другие
explain-over-lost = { PLURAL($n) ->
        [1] Позиция { $positions } проигрышная
       *[other] Позиции { $positions } проигрышные
    }: { $why ->
        [stuck] сделать ход нельзя
       *[ended] игра уже окончена
    }.
explain-over-won = { PLURAL($n) ->
        [1] Позиция { $positions } выигрышная
       *[other] Позиции { $positions } выигрышные
    }: игра уже окончена, и соперник проиграл.
explain-example-take-one = { PLURAL($n) ->
        [1] Если
       *[other] Например, если
    } { $thing } { $gender ->
        [feminine] одна, её
        [neuter] одно, его
       *[masculine] один, его
    } можно взять.
explain-example-take = { PLURAL($n) ->
        [1] Если
       *[other] Например, если
    } в куче { $things }, можно взять { $rest ->
        [none] всё
       *[some] { $taken } и оставить { $left }
    }.
