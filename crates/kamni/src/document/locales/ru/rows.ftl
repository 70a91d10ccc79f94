help-row = Решить игру на очки с рядом камней («Игра в камни 3»)
help-row-take = Сколько камней можно взять за ход, например 1..3 (по умолчанию), 1,3,4 или 2..
help-row-line = Показать оптимальную партию ход за ходом
help-segment = Найти отрезок ряда с наибольшей суммой (максимальный подмассив)
value-row-takes = ХОДЫ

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
row-shortened = Показано ходов: { $shown } из { $all }. Полный список выводит `--json`.

segment-sum = Наибольшая сумма: { $sum }
segment-index = индекс { $index } (нумерация с нуля)
segment-indices = индексы от { $first } до { $last } включительно (нумерация с нуля)
segment-length = { $n } { PLURAL($n) ->
        [one] число
        [few] числа
       *[many] чисел
    } из { $count }
segment-line = строка { $line } входных данных
segment-lines = строки { $first }–{ $last } входных данных
