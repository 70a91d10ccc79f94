help-segment-questions = Что искать
help-segment-min = Наименьшую сумму вместо наибольшей
help-segment-changes = Числа — это уровни, например цены: складывать их изменения
help-segment-allow-empty = Давать пустой ответ, если ни один отрезок не лучше нуля
help-segment-min-len = Только отрезки длиной не меньше N
help-segment-max-len = Только отрезки длиной не больше N
help-segment-divisible-by = Только отрезки, сумма которых делится на K
help-segment-ties = При равных суммах брать самый короткий (shortest) или самый длинный (longest) отрезок (по умолчанию — тот, что раньше кончается)
help-segment-circular = Ряд замкнут в кольцо: отрезок может переходить с конца на начало
help-segment-all = Все максимальные отрезки с положительной суммой, по порядку
help-segment-top = K максимальных отрезков с наибольшими суммами, начиная с лучшего

segment-zero = значение `{ $flag }` должно быть не меньше 1
segment-hint-empty = чтобы разрешить пустой отрезок, добавьте `--allow-empty`
segment-hint-conflict = уберите один из этих двух параметров
segment-note-bounds = `--min-len { $least }` больше, чем `--max-len { $most }`, поэтому ни один отрезок не подходит

segment-least-sum = Наименьшая сумма: { $sum }
segment-rise = Наибольший рост: { $sum }
segment-fall = Самое глубокое падение: { $sum }
segment-change = { $goal ->
        [least] Наименьшая
       *[greatest] Наибольшая
    } сумма изменений: { $sum }
segment-levels = от уровня с индексом { $first } до уровня с индексом { $last } (нумерация с нуля)
segment-indices-wrapped = от индекса { $first } до конца ряда и дальше с начала до индекса { $last } включительно (нумерация с нуля)
segment-lines-wrapped = от строки { $first } входных данных по кругу до строки { $last }
segment-label = метка «{ $label }»
segment-labels = от «{ $first }» до «{ $last }»
segment-length-changes = { $n } { PLURAL($n) ->
        [one] изменение
        [few] изменения
       *[many] изменений
    } из { $count }

segment-one-level = В ряду только один уровень, поэтому нет ни изменений, ни отрезков.
segment-none-fits = Ни один отрезок не подходит под условия.
segment-none-fits-and-gains = Под условия не подходит ни один отрезок с { $goal ->
        [least] отрицательной
       *[greatest] положительной
    } суммой, поэтому ответ — пустой отрезок с суммой 0.
segment-none-gains = Нет ни одного отрезка с { $goal ->
        [least] отрицательной
       *[greatest] положительной
    } { $terms ->
        [changes] суммой изменений
       *[numbers] суммой
    }.

segment-conditions = Условия:
segment-if-length = { $terms ->
        [changes] число изменений в отрезке
       *[numbers] длина отрезка
    } — { $bounds }
segment-exactly = ровно { $n }
segment-between = от { $least } до { $most }
segment-at-least = не меньше { $n }
segment-at-most = не больше { $n }
segment-if-divisible = сумма делится на { $divisor }
segment-if-shortest = при равных суммах выбирается самый короткий отрезок
segment-if-longest = при равных суммах выбирается самый длинный отрезок
segment-if-circular = ряд замкнут в кольцо: отрезок может переходить с конца на начало

segment-all = Максимальных отрезков с { $goal ->
        [least] отрицательной
       *[greatest] положительной
    } { $terms ->
        [changes] суммой изменений
       *[numbers] суммой
    }: { $n }
segment-top = { $n } { PLURAL($n) ->
        [one] максимальный отрезок
        [few] максимальных отрезка
       *[many] максимальных отрезков
    } с { $goal ->
        [least] наименьшей
       *[greatest] наибольшей
    } { $terms ->
        [changes] суммой изменений
       *[numbers] суммой
    }:
segment-top-all = Максимальных отрезков с { $goal ->
        [least] отрицательной
       *[greatest] положительной
    } { $terms ->
        [changes] суммой изменений
       *[numbers] суммой
    } в ряду всего { $n }. Список начинается с лучшего:
segment-table-legend = { $terms ->
        [changes] Начало и конец — индексы двух уровней (нумерация с нуля). Длина — число изменений между ними.
       *[numbers] Начало и конец — индексы (нумерация с нуля). Оба входят в отрезок.
    }
segment-column-sum = Сумма
segment-column-first = Начало
segment-column-last = Конец
segment-column-length = Длина
segment-column-lines = Строки
segment-column-from = От
segment-column-to = До

halving-changes = Сначала заменяем каждый уровень его изменением по сравнению с предыдущим и дальше работаем с рядом изменений. Индексы по-прежнему относятся к уровням: [0..2] — это путь от уровня 0 до уровня 2, то есть два изменения.
halving-allow-empty = Деление пополам ищет среди непустых отрезков. Если лучший из них не лучше нуля, ответом становится пустой отрезок.
halving-answer-change = Последняя строка — это весь ряд, поэтому её лучший отрезок { $run } и есть ответ. Он состоит из одного изменения, равного { $sum }.
