# The words around an option, which a shell without flags may replace.
-add = добавьте
-remove = уберите
-with-option = флагом
-in-option = в

label-error = ошибка
label-limit = достигнут предел
label-hint = подсказка
place-line = строка { $line }, символ { $column }
place-column = символ { $column }
list-and = { $rest } и { $last }
list-or = { $rest } или { $last }
stones = { $n } { PLURAL($n) ->
        [one] камень
        [few] камня
       *[many] камней
    }
cancelled = работа отменена
limit-steps = не хватает отведённого числа шагов ({ $n })
hint-max-steps = возьмите числа поменьше или поднимите предел { -with-option } { OPTION("max-steps") }
limit-memory = не хватает отведённой памяти ({ $size })
hint-max-memory = возьмите числа поменьше или поднимите предел { -with-option } { OPTION("max-memory") }, например { OPTION("max-memory", "8G") }
size-bytes = { $n } { PLURAL($n) ->
        [few] байта
       *[many] байт
    }
size-mebibytes = { $n } МиБ
size-gibibytes = { $n } ГиБ
limit-foreseen = { $limit }: { $needed }
needed-steps = нужно не меньше { $n }
needed-memory = нужно { $size } или больше
needed-positions = позиций в игре не меньше { $n }
count-whole = { $n }
count-tenths = { $whole },{ $tenths }
count-millions = { $n } млн
count-billions = { $n } млрд
count-trillions = { $n } трлн
count-power = 10^{ $n }
progress-moves = перебрано ходов: { $n }
progress-positions = перебрано ходов: { $moves }, позиций: { $n }
progress-numbers = прочитано чисел: { $n }
progress-values = проверено значений: { $n } из { $all }
progress-variants = вариантов: { $n } из { $wanted }, попыток: { $tried } из { $choices }
progress-time-left = { $done }; осталось не больше { $time }
time-seconds = { $n } с
time-minutes = { $n } мин
time-hours = { $n } ч
input-overflow = сумма не помещается в 128 бит (38 цифр вместе с дробной частью)
input-hint-overflow = округлите числа или выразите их в более крупных единицах
number-unreadable = `{ $text }` — не число или число, которое нельзя сохранить точно
printed-solution = Решение задачи
printed-crowded = столько вариантов ({ $wanted }) не помещается на странице даже мелким шрифтом, поэтому на каждой их будет по { $n }
