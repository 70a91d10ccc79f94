ends-rules = В ряду { $stones }, первой ходит Алиса. За ход берут один камень с любого конца ряда.
ends-column = Откуда
ends-front = из начала
ends-back = с конца
ends-with-take = { OPTION("from", "ends") } нельзя сочетать с { OPTION("take") }: с любого конца ряда за ход берут один камень
ends-with-explain = { OPTION("from", "ends") } нельзя сочетать с { SWITCH("explain") }
ends-hint-explain = { SWITCH("line") } покажет оптимальную партию ход за ходом
ends-line-too-long = оптимальную партию с двух концов можно найти для ряда длиной до { $most }, а длина этого ряда — { $n }
ends-hint-line = { -remove } { SWITCH("line") }, чтобы узнать победителя и счёт, или увеличьте { OPTION("max-steps") }
backward-heading = Решаем с конца
backward-no-move = Камней в ряду меньше, чем нужно для хода, поэтому никто не ходит и не получает очков.
backward-idea = Камни берут только из начала ряда, поэтому позицию задаёт число оставшихся камней. Для каждой позиции найдём перевес: на сколько очков больше соперника наберёт на оставшихся камнях тот, чей сейчас ход, если оба играют правильно. Отрицательный перевес — это отставание. Если хода нет, перевес равен 0.
backward-recurrence = После нашего хода очередь соперника, а ряд стал короче, и перевес для него мы уже знаем. Значит, из взятых очков нужно вычесть перевес соперника в оставшейся позиции. Наибольшая из таких разностей и есть наш перевес.
backward-column-left = Осталось
backward-column-front = Первый камень
backward-column-take = Взять { $n }
backward-column-working = Расчёт
backward-column-lead = Перевес
backward-column-best = Берём
backward-legend = Например, в столбце «Взять { $n }» вычитается перевес из строки, где камней на { $n } меньше. Из одинаково хороших ходов указан тот, где берут меньше камней.
backward-legend-best = Возможных ходов много, поэтому расчёт показан только для лучшего; из одинаково хороших выбран тот, где берут меньше камней.
backward-shortened = Многоточие заменяет ещё { $n } { PLURAL($n) ->
        [one] строку
        [few] строки
       *[many] строк
    }: расчёт там такой же.
backward-last = Последняя строка — это весь ряд, и ходит Алиса: её перевес равен { $lead }.
backward-openings = Разбор первых ходов
backward-opening = Если Алиса возьмёт { $stones }, её счёт станет { $points }, а перевес Боба в оставшейся позиции — { $reply }. Её перевес { $working }: { $result }.
backward-move = { $player } берёт { $stones } (очки: { $points })
backward-line = Дальше { $moves }. В итоге у Алисы { $alice }, у Боба { $bob }.
backward-line-over = У Боба хода нет. В итоге у Алисы { $alice }, у Боба { $bob }.
backward-line-shortened = Дальше { $moves } и так далее.
backward-openings-shortened = Разобрано первых ходов: { $shown } из { $all }, лучший — среди них.
takes-unreadable = `{ $word }` — не целое число и не диапазон
takes-not-positive = за ход нужно взять хотя бы один камень
takes-backwards = у диапазона `{ $word }` конец меньше начала
takes-hint = запишите ходы так: `1..3` или `1,3,4`
row-alice = Алиса
row-bob = Боб
row-alice-wins = При правильной игре выигрывает Алиса: её счёт { $alice }, счёт Боба { $bob }.
row-bob-wins = При правильной игре выигрывает Боб: его счёт { $bob }, счёт Алисы { $alice }.
row-tie = При правильной игре будет ничья: счёт Алисы { $alice }, счёт Боба { $bob }.
row-rules = В ряду { $stones }, первой ходит Алиса. Сколько камней можно взять за ход из начала ряда: { $takes }.
row-takes-from = не меньше { $least }
row-takes-between = от { $least } до { $most }
row-leftover = В конце { PLURAL($n) ->
        [one] остаётся { $stones } стоимостью
        [few] остаются { $stones } общей стоимостью
       *[many] остаётся { $stones } общей стоимостью
    } { $sum }: сделать ход нельзя, и эти очки никому не достаются.
row-openings = Первый ход Алисы
row-opening-wins = выигрывает Алиса
row-opening-loses = выигрывает Боб
row-opening-ties = ничья
row-opening-best = лучший ход
row-line = Оптимальная партия
row-column-take = Камней
row-column-margin = Перевес Алисы в конце
row-column-result = Исход
row-column-move = Ход
row-column-player = Игрок
row-column-points = Очки
row-column-score = Алиса : Боб
row-shortened = Показано ходов: { $shown } из { $all }. Полный список выводит { SWITCH("json") }.
