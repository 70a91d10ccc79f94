help-plot = Нарисовать ряд с найденными отрезками в этот SVG-файл

plot-title = Ряд из { $n } { PLURAL($n) ->
        [one] значения
        [few] значений
       *[many] значений
    }
plot-numbers = Числа
plot-totals = Их сумма нарастающим итогом
plot-levels = Уровни
plot-index = индекс, считая с 0
plot-run = Индексы с { $first } по { $last }: сумма { $sum }
plot-change = От индекса { $first } до индекса { $last }: изменение { $sum }
plot-labelled = { $run } ({ $first } — { $last })
plot-runs = Найдено отрезков: { $n }
plot-no-run = Ни один отрезок не подходит под условия.
plot-shrunk = Каждый столбец рисунка показывает размах { $n } соседних значений: от наименьшего до наибольшего.
