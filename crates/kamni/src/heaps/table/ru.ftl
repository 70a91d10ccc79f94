limit-endless-table = в игре достижимо бесконечно много позиций, перечислить их нельзя
hint-endless-table = проверьте строку `конец` или задайте `ограничение`
note-table-cut = диапазон не ограничен сверху, поэтому в таблице только первые { $n } значений
picture-grundy = число Гранди этой позиции
column-grundy = Число Гранди
legend-zero-over = 0 рядом со знаком — игра уже закончилась

## table

axis-heap-number = куча { $n }
table-axes = По строкам — { $side }, по столбцам — { $top }.
legend-win = +n — выигрышная позиция: тот, кто ходит, побеждает за n своих ходов{ $last ->
        [loser] , а если последним ходит проигравший, то за n − 1
       *[winner] {""}
    }
legend-loss = −n — проигрышная позиция: соперник побеждает за n своих ходов{ $last ->
        [loser] , а если последним ходит проигравший, то за n − 1
       *[winner] {""}
    }
legend-finished-left-out = строки и столбцы, в которых игра уже закончилась, не показаны
legend-over = n = 0 — игра уже закончилась
table-see-csv = Список всех позиций с выигрышными ходами выводят флаги { SWITCH("csv") } и { SWITCH("json") }.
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

## Pictures

picture-title = Выигрышные и проигрышные позиции
picture-gap = такой позиции в таблице нет
picture-number = победителю нужно n своих ходов; 0 — игра уже закончилась
picture-strip = Над каждой клеткой — { $axis }.
picture-folded = Читайте по строкам, в каждой { $n } клеток. Слева — { $axis } в первой клетке строки.
picture-cropped = Поместились не все позиции: { $shown } из { $n }. Чтобы увидеть другие, сузьте диапазон.
