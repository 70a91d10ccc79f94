ends-rules = В ряду { $stones }, начинает { $first }. За ход берут один камень с любого конца ряда.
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
backward-idea = Камни берут только из начала ряда, поэтому позицию задаёт номер i первого оставшегося камня. Обозначим через dp[i] перевес: на сколько очков больше соперника наберёт на оставшихся камнях тот, чей сейчас ход, если оба играют правильно. Если хода нет, перевес равен 0; в частности, dp[{ $n }] = 0. Взяв k камней, игрок получает их стоимость, а дальше уже соперник добивается перевеса dp[i+k], и его нужно вычесть. Из всех ходов выбираем лучший:
backward-column-take = Взять { $n }
backward-column-working = Расчёт
backward-column-best = Берём
backward-legend = Заполняем таблицу с конца ряда: тогда всё, что стоит в правой части, уже найдено. Ходы, на которые не хватает камней, пропускаем; из одинаково хороших указан тот, где берут меньше.
backward-legend-best = Максимум берётся по всем допустимым k. Заполняем таблицу с конца ряда: тогда всё, что стоит в правой части, уже найдено. Ходов много, поэтому расчёт показан только для лучшего; из одинаково хороших выбран тот, где берут меньше камней.
backward-shortened = Многоточие заменяет ещё { $n } { PLURAL($n) ->
        [one] строку
        [few] строки
       *[many] строк
    }: расчёт там такой же.
backward-last = Последняя строка — весь ряд, ходит { $first }: { $working }. Итак, dp[0] { $sign } 0: { $result }.
backward-openings = Разбор первых ходов
backward-opening = Пусть { $made }. Тогда перевес соперника { $reply }, и ход даёт { $working }: { $result }.
backward-move = { $player } берёт { $stones } на сумму { $points }
backward-line = Дальше { $moves }. { $scores }
backward-line-over = Больше ходов нет. { $scores }
backward-line-shortened = Дальше { $moves } и так далее.
backward-openings-shortened = Разобрано первых ходов: { $shown } из { $all }, лучший — среди них.
takes-unreadable = `{ $word }` — не целое число и не диапазон
takes-not-positive = за ход нужно взять хотя бы один камень
takes-backwards = у диапазона `{ $word }` конец меньше начала
takes-hint = запишите ходы так: `1..3` или `1,3,4`
row-alice = Алиса
row-bob = Боб
row-tie = При правильной игре будет ничья. { $scores }
row-rules = В ряду { $stones }, начинает { $first }. Сколько камней можно взять за ход из начала ряда: { $takes }.
row-takes-from = не меньше { $least }
row-takes-between = от { $least } до { $most }
row-leftover = В конце { PLURAL($n) ->
        [one] остаётся { $stones } стоимостью
        [few] остаются { $stones } общей стоимостью
       *[many] остаётся { $stones } общей стоимостью
    } { $sum }: сделать ход нельзя, и эти очки никому не достаются.
row-openings = Как может начать { $first }
row-opening-wins = выигрывает { $player }
row-opening-ties = ничья
row-opening-best = лучший ход
row-line = Оптимальная партия
row-column-take = Камней
row-column-margin = Перевес в конце
row-column-result = Исход
row-column-move = Ход
row-column-player = Игрок
row-column-points = Очки
row-shortened = Показано ходов: { $shown } из { $all }. Полный список выводит { SWITCH("json") }.
backward-row = Пронумеруем камни с нуля; a[i] — стоимость камня с номером i.
row-wins = При правильной игре { $result }. { $scores }
row-scores = В итоге { $first } набирает { $one }, а { $second } набирает { $other }.
row-players = нужны два разных имени игроков, каждое не длиннее { $n } символов
row-hint-players = запишите их через запятую: `Петя, Ваня`
