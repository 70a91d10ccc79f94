## The strategy for one value

derived-answer = Ответ: { $values }.
derived-lucky-game = При { $value } возможна партия { $game }: { $ending }.
derived-only-allowed = В каждой позиции перечисляем только те ходы, которые в ней разрешены.
derived-first-wins = При { $value } { $plan }.
derived-second-wins-at-once = При { $value } после любого хода { $of } { $player } выигрывает своим первым ходом: { $replies }.
derived-second-wins = При { $value } { $player } выигрывает после любого хода { $of }:
derived-branch = После хода в { $position } { $plan }.
derived-branch-loses = Ход в { $position } сразу проигрывает.
derived-reply-loses = ход в { $position } сразу проигрывает
derived-wins-at-once = { $player } сразу { $made } и выигрывает
derived-leaves = { $form ->
        [things] оставляет { $position }
        [number] получает число { $position }
       *[heaps] получает позицию { $position }
    }
derived-passes = пропускает ход
derived-sets-trap = { $player } { $made } и выигрывает следующим ходом при любом ответе { $other_of }{ $ban }: { $replies }
derived-sets-known-trap = { $player } { $made } и дальше играет, как показано выше

## Why no other value fits

derived-why = Найдём все подходящие значения { $letter }.
derived-level = { $side ->
        [win] В
       *[loss] П
    }{ $n }
derived-first-level = Назовём позицией { $level } такую, из которой можно выиграть одним ходом.
derived-first-moves = { $moves ->
        [strongest] Достаточно проверить самый сильный ход:
       *[each] Запишем для каждого хода, когда он выигрывает:
    }
derived-winning-level = Позиция { $level } — та, из которой можно наверняка выиграть своим { PLURAL($n) ->
        [2] вторым
        [3] третьим
       *[4] четвёртым
    } ходом, но не раньше: из неё есть ход в { $target }.
derived-losing-level = Позиция { $level } — та, из которой любой ход ведёт в { $levels }{ $overshoot ->
        [yes] {" "}либо сразу проигрывает
       *[no] {""}
    }{ PLURAL($n) ->
        [1] : соперник выигрывает своим первым ходом
        [2] , но которая не является П1: соперник выигрывает первым или вторым ходом
       *[other] , но быстрее чем за { $n } хода соперник может и не выиграть
    }.
derived-how-to-trap = После этого хода соперник не должен выигрывать сразу, а после любого его ответа должен найтись выигрывающий ход.
derived-which-inequalities = { $kind ->
        [win] Неравенство пишем для самого сильного хода соперника.
        [trap] Достаточно проверить самый сильный ход и самый слабый ответ.
       *[any] Неравенства, которые ничего не меняют, опускаем.
    }
derived-among = Ищем такие позиции среди оставшихся, то есть при { $values }:
derived-lucky-aim = { PLURAL($n) ->
        [2] Переберём ходы { $first_of }
       *[other] Переберём начала партии
    }. Игра не должна закончиться раньше времени, а следующим{ $overshoot ->
        [yes] {" "}ходом выигрывает { $player } (либо соперник проигрывает своим же ходом)
       *[no] , самым сильным ходом выигрывает { $player }
    }:
derived-needs = нужно { $condition }
derived-weaker-moves = { $solved } (прочие ходы выигрывают лишь при { $values })
derived-goes-on = { $needs }, и при этом { $condition }
derived-rounding = { $way ->
        [down] Запись ⌊a⌋ означает округление вниз.
       *[up] Запись ⌈a⌉ означает округление вверх.
    }
derived-no-win-at-once = выиграть одним ходом нельзя
derived-opponent-wins = соперник выигрывает сразу, { $way ->
        [only] только если
       *[if] если
    } { $condition }
derived-opponent-cannot = сразу соперник не выигрывает
derived-after-reply = после ответа { $position } { $needs }
derived-row-apart = Ход { $made } разберём отдельно: { $at_once }. Иначе ему нужен ход в П1:
derived-row-no-target = { $made }: { PLURAL($n) ->
        [1] это позиция
       *[other] это позиции
    } того же вида, что и начальная, а такие не бывают { $level }.
derived-allowed = ход возможен при { $values }
derived-that-is = { $condition }, то есть { $values }
derived-never-holds = { $condition }, что невозможно
derived-always-holds = { $condition }, что верно всегда
derived-fits = Получаем { $values }.
derived-remains = Остаётся { $values }.
derived-nothing-fits = Подходящих значений нет.
derived-other-moves = Остальные ходы ни одного из этих значений не исключают.
derived-other-games = Другие начала партии новых значений не дают.
derived-level-found = Значит, начальная позиция — { $level } при { $values }.
derived-level-never = Значит, начальная позиция не бывает { $level }.
derived-lucky-found = Значит, такая партия возможна только при { $values }.
derived-lucky-never = Значит, такая партия невозможна.
derived-asked-levels = Спрашивается о позициях { $levels }, а это { $values }.
derived-asked = Условие вопроса выполняется только при { $values }.
derived-asked-none = Условию вопроса не отвечает ни одно значение из диапазона.
derived-pick = { $pick ->
        [least] { PLURAL($n) ->
            [1] Наименьшее
           *[other] Наименьшие
        } из этих значений — { $answer }.
        [greatest] { PLURAL($n) ->
            [1] Наибольшее
           *[other] Наибольшие
        } из этих значений — { $answer }.
        [ends] Наименьшее и наибольшее из этих значений — { $answer }.
        [product] Произведение этих значений равно { $answer }.
        [count] Всего таких значений { $answer }.
       *[sum] Сумма этих значений равна { $answer }.
    }

## All the positions, sorted out from the end

sorted-ends = { PLURAL($n) ->
        [1] В позиции
       *[other] В позициях
    } { $heaps } игра окончена, и тот, чья очередь ходить, { $side ->
        [win] выиграл
       *[loss] проиграл
    }.
sorted-found = { PLURAL($n) ->
        [1] Такая позиция одна:
       *[other] Это позиции
    } { $heaps }.
sorted-none = Таких позиций нет.
sorted-moves-to-target = Вот нужные ходы (из других, ещё не разобранных позиций такого хода нет):
sorted-every-move = Вот все ходы из { PLURAL($n) ->
        [1] неё
       *[other] них
    }:
sorted-escapes = Из каждой оставшейся позиции есть ход, который не проигрывает сразу и не ведёт в { $levels }:
sorted-blunders = { $player } может выиграть своим первым ходом, если ход { $first_of } ведёт в В1{ $overshoot ->
        [yes] {" "}либо сразу проигрывает
       *[no] {""}
    }.
sorted-blunders-from = Такой ход есть только из этих позиций:
sorted-outcomes = С каждым ходом число { $way ->
        [up] растёт
       *[down] уменьшается
    }, поэтому игра закончится, и все позиции можно разобрать с конца. Позиция выигрышная, если из неё есть ход в проигрышную, и проигрышная, если все ходы из неё ведут в выигрышные.
sorted-losing = { PLURAL($n) ->
        [1] Позиция { $heaps } проигрышная. Вот все ходы из неё
       *[other] Позиции { $heaps } проигрышные. Вот все ходы из них
    }, и ни один не ведёт в проигрышную:
sorted-winning = Все остальные позиции, в которых игра идёт, выигрышные. Вот ход из каждой в проигрышную:
sorted-strategy = Стратегия победителя — каждый раз делать такой ход. Если начальная позиция выигрышная, побеждает { $first }, а если проигрышная — { $second }.
sorted-move = из { $from } ход { $by } ведёт в { $to }
sorted-moves = из { $from } — в { $to }
