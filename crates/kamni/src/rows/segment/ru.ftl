segment-conflict = { OPTION($flag) } нельзя сочетать с { OPTION($other) }
input-note-newest-first = даты идут от новых к старым, и изменения посчитаны в этом же порядке, поэтому рост здесь означает падение во времени; чтобы идти от старых к новым, { -add } { SWITCH("reverse") }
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
range-empty = в этом диапазоне нет ни одного числа
range-past-end = в ряду нет индекса { $index }: последний — { $last }
range-skipped = значение с индексом { $index } отсутствует и было пропущено
halving-heading = Разделяй и властвуй
halving-single = В ряду одно число, и делить нечего: оно и есть единственный отрезок.
halving-idea = Делим ряд пополам, каждую половину — снова пополам, и так до отдельных чисел: для одного числа лучший отрезок — оно само. Затем собираем части обратно. Концы любого отрезка либо оба в левой половине, либо оба в правой, либо в разных, и четвёртого случая нет. Поэтому в каждой части отрезок с { $goal ->
        [least] наименьшей
       *[greatest] наибольшей
    } суммой — один из трёх кандидатов:
halving-idea-left = лучший отрезок левой половины — он уже найден;
halving-idea-right = лучший отрезок правой половины — он тоже найден;
halving-idea-crossing = лучший отрезок, проходящий через середину. Он состоит из двух кусков, которые примыкают к середине и не зависят друг от друга. Складываем числа от середины влево и запоминаем { $goal ->
        [least] наименьшую
       *[greatest] наибольшую
    } сумму, так же идём вправо. Из кусков с равной суммой берём более короткий.
halving-index = Индекс
halving-number = { $terms ->
        [changes] Изменение
       *[numbers] Число
    }
halving-legend = В каждой строке ниже соединяются две половины. Для кандидата указана сумма, а в скобках — индексы.
halving-legend-shortened = Ряд длинный, поэтому показаны только части, в которых лежит ответ: от самой маленькой до всего ряда. Для кандидата указана сумма, а в скобках — индексы.
halving-column-part = Часть
halving-column-left = Слева
halving-column-right = Справа
halving-column-crossing = Через середину
halving-column-chosen = Лучший
halving-left = слева
halving-right = справа
halving-crossing = через середину
halving-ties = Звёздочкой (*) отмечены шаги, где { $goal ->
        [least] наименьшая
       *[greatest] наибольшая
    } сумма сразу у нескольких кандидатов. Выбираем того, который раньше кончается, а если концы совпадают — более короткого.
halving-answer-crossing = Ответ — лучший отрезок всего ряда: { $run } с суммой { $sum }. Он проходит через середину части { $part }.
halving-answer-single = Ответ — лучший отрезок всего ряда. Он состоит из одного числа { $sum } с индексом { $index }.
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
segment-zero = значение { OPTION($flag) } должно быть не меньше 1
segment-hint-empty = чтобы разрешить пустой отрезок, { -add } { SWITCH("allow-empty") }
segment-hint-conflict = уберите один из этих двух параметров
segment-note-bounds = { OPTION("min-len", $least) } больше, чем { OPTION("max-len", $most) }, поэтому ни один отрезок не подходит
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
halving-answer-change = Ответ — лучший отрезок всего ряда, { $run }. Он состоит из одного изменения, равного { $sum }.
halving-running-sum = Сумма от середины
halving-outward = Пройдём от середины части { $part } в обе стороны. Слева { $goal ->
        [least] наименьшая
       *[greatest] наибольшая
    } сумма равна { $left } (кусок { $suffix }), справа она равна { $right } (кусок { $prefix }). Вместе получаем { $working }.
halving-cost = Оценим сложность. На каждом уровне деления каждое из n чисел прибавляется один раз, а уровней около log₂ n, поэтому время работы — O(n log n). Здесь таких сложений не больше { $additions }, а при полном переборе отрезков было бы n(n + 1)/2 = { $runs }.
segment-total = { $goal ->
        [least] Наименьшая
       *[greatest] Наибольшая
    } общая сумма{ $terms ->
        [changes] {" "}изменений
       *[numbers] {""}
    }: { $sum } ({ $n } { PLURAL($n) ->
        [one] отрезок
        [few] отрезка
       *[many] отрезков
    })
segment-if-runs = отрезки не пересекаются, и их { $bounds }
segment-no-room = Столько отрезков в ряду не помещается.
