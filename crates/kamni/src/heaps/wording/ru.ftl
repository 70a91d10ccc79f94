## Each key in one line of help

key-heaps = Начальная позиция: 15 или "7,S"
key-range = Неизвестное и его значения: "S в 1..69"
key-move = Ходы: "+1,*2"
key-take = Сколько камней можно взять: 1,2 или 1..3
key-octal = Восьмеричный код вместо ходов: 0.77
key-end = Когда игра заканчивается: "сумма>=77"
key-winner = Кто побеждает: последний (по умолчанию), другой, первый, второй или ничья
key-limit = Что должно выполняться после каждого хода: "x<=50"
key-negative = разрешены: кучи могут уходить ниже нуля
key-no-repeat = Чей последний ход нельзя повторять: соперника или свой
key-memory = Счётчик, входящий в позицию: "взято = 0"
key-players = Имена игроков: "Маша,Коля"
key-thing = Что лежит в кучах: фишки, спички, конфеты…; или число, если оно записано на доске
key-ask = Вопрос: "мин S где второй выигрывает за 2"
key-answer = Ожидаемые ответы, например "18; 31, 34; 30"; если есть неверный, код завершения 1
key-vary = Буква, которая меняется от варианта к варианту, например "N из 40..140"
key-require = Требование к каждому варианту, например "ровно 2 значения в вопросе 2"

## The game in words

limit-overflow = значение не помещается в 64 бита
note-idle-move = ход `{ $text }` иногда не меняет ни одной кучи и в таких позициях запрещён; пропуск хода пишется как `пас`
limit-huge-start = начальная позиция не помещается в 64 бита: перебор невозможен, а теоремы на этот вопрос не отвечают
picture-win = выигрышная позиция: побеждает тот, кто ходит
picture-loss = проигрышная позиция: тот, кто ходит, проигрывает
verdict-wins-untimed = выигрывает { $player }
axis-grundy = число Гранди

## A problem as it is printed

sheet-one-heap = На столе лежит куча, в которой { $things }.
sheet-pick-sum = сумму всех значений { $what }, при которых { $condition }
sheet-wins-in = у { $of } есть стратегия, которая при любой игре { $other_of } приносит победу не позже { PLURAL($n) ->
        [2] второго
        [3] третьего
       *[other] { $n }-го
    } хода, но нет стратегии, которая гарантирует победу раньше
sheet-can-win-in = { $player } может выиграть своим { PLURAL($n) ->
        [1] первым
        [2] вторым
        [3] третьим
       *[other] { $n }-м
    } ходом, если { $other } сыграет неудачно
sheet-or-just-before = { $claim } (победа из-за проигрышного хода { $other_of } прямо перед этим тоже считается)

## solve

answer-wins = Выигрывает { $player } ({ $side ->
        [first] первый
       *[second] второй
    } игрок).
answer-over = Игра уже закончилась.
answer-length-left = При лучшей игре обоих партия продлится ещё { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
column-player = Игрок
column-move = Ход
column-leaves = Позиция
column-verdict = Итог при лучшей игре
played-threw-win = ← ошибка: выигрыш упущен
action-pass = пас
verdict-over = игра окончена, побеждает { $player }
verdict-wins = выигрывает { $player }{ $last ->
        [winner] , сделав
       *[loser] : { $other } сделает
    } ещё { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }
verdict-wins-on = { $last ->
        [winner] { $player } выигрывает своим { $nth } ходом
       *[loser] выигрывает { $player }: { $other } проигрывает своим { $nth } ходом
    }
own-move-number = { PLURAL($n) ->
        [1] первым
        [2] вторым
        [3] третьим
        [4] четвёртым
        [5] пятым
        [6] шестым
        [7] седьмым
        [8] восьмым
        [9] девятым
        [10] десятым
       *[other] { $n }-м
    }
side-wins = Выигрывает { $side ->
        [first] первый
       *[second] второй
    } игрок.
verdict-wins-at-most = выигрывает { $player }, самое большее через { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    } (считая ходы обоих)
verdict-draw = ничья
verdict-unsettled = не выяснено

## table

axis-heap = куча
axis-outcome = исход
legend-draw = = — ничья
context-turn = ход { $of }
context-barred = { $whose ->
        [mover] сейчас нельзя
       *[opponent] сопернику нельзя
    }: { $move }
context-used = { $whose ->
        [mover] уже недоступно
       *[opponent] сопернику уже недоступно
    }: { $moves }

## Unknowns and questions

after-over = игра уже закончилась в позиции { $position }
after-illegal = из позиции { $from } нет хода в позицию { $to }
hint-legal-moves = можно получить позиции { $positions }

## A game's rules in words

first-name = Петя
second-name = Ваня
heading-rules = Правила
rules-one-heap = В куче { $things }.
rules-two-heaps = Есть две кучи: в первой { $one }, во второй { $other }.
rules-equal-heaps = Есть { $heaps }, по { $each } в каждой.
rules-heaps = Есть { $heaps }: { $things }.
rules-numbers = { PLURAL($count) ->
        [1] На доске записано число { $sizes }.
       *[other] На доске записаны числа { $sizes }.
    }
heap-count = { PLURAL($count) ->
        [2] две кучи
        [3] три кучи
        [4] четыре кучи
        [one] { $count } куча
        [few] { $count } кучи
       *[many] { $count } куч
    }
one-thing-each = { $gender ->
        [feminine] одной { $thing }
       *[other] одному { $thing }
    }
quantity = { $kind ->
        [number] число
       *[things] число { $things }
    }
rules-unknown = { $values }.
rules-unknown-if = { $values }, для которого { $condition }.
rules-fixed = Здесь { $values }.
rules-counter = Счётчик { $name } вначале равен { $value }.
rules-turns = { $first } и { $second } ходят по очереди, начинает { $first }.
rules-moves = За один ход можно:
rules-one-move = За один ход можно { $move }.
rules-limit = Ход разрешён, только если после него { $condition }.
rules-negative = При этом { $quantity } может стать отрицательным.
rules-no-repeat-opponent = Нельзя повторять ход, который только что сделал соперник.
rules-no-repeat-own = Нельзя повторять свой предыдущий ход.
rules-end = Игра заканчивается, как только { $condition }{ $stuck ->
        [may] {" "}(или когда хода нет)
       *[never] {""}
    }.
rules-stuck-loses = Кто не может сделать ход, проигрывает.
rules-end-no-move = Игра заканчивается, когда сделать ход нельзя.
winner-last = побеждает тот, кто сделал последний ход
winner-other = проигрывает тот, кто сделал последний ход
winner-player = побеждает { $player }
winner-draw = объявляется ничья
winner-choice = если в конце { $condition }, то { $then }; иначе { $otherwise }
values-range = { $name } — целое число от { $low } до { $high }
values-from = { $name } — целое число не меньше { $low }
values-list = { $name } равно { $values }

## Conditions

heap-in = { $which ->
        [only] в куче
        [any] в одной из куч
        [chosen] в выбранной куче
        [first] в первой куче
        [second] во второй куче
        [third] в третьей куче
        [sized] в куче из { $n }
        [each] в каждой куче
        [both] в двух кучах вместе
        [all] во всех кучах вместе
        [largest] в самой большой куче
        [smallest] в самой маленькой куче
       *[nth] в { $n }-й куче
    }
heap-to = { $which ->
        [only] {""}
        [any] в одну из куч
        [first] в первую кучу
        [second] во вторую кучу
        [third] в третью кучу
        [sized] в кучу из { $n }
        [each] в каждую кучу
       *[nth] в { $n }-ю кучу
    }
heap-from = { $which ->
        [only] {""}
        [any] из одной кучи
        [first] из первой кучи
        [second] из второй кучи
        [third] из третьей кучи
        [sized] из кучи, состоящей из { $n }
        [each] из каждой кучи
       *[nth] из { $n }-й кучи
    }
number-which = { $which ->
        [only] число
        [any] одно из чисел
        [chosen] выбранное число
        [first] первое число
        [second] второе число
        [third] третье число
        [sized] число { $n }
        [each] каждое число
        [both] сумма чисел
        [all] сумма чисел
        [largest] наибольшее число
        [smallest] наименьшее число
       *[nth] { $n }-е число
    }
measure-product = { $kind ->
        [number] произведение чисел
       *[things] произведение размеров куч
    }
count-things = { $place } { $relation ->
        [at-least] не меньше
        [at-most] не больше
        [more] больше
        [fewer] меньше
       *[exactly] ровно
    } { $things }
count-measure = { $measure } { $relation ->
        [at-least] не меньше
        [at-most] не больше
        [more] больше
        [fewer] меньше
       *[exactly] { $gender ->
            [feminine] равна
           *[neuter] равно
        }
    } { $n }
count-even = { $gender ->
        [feminine] { $measure } чётна
       *[neuter] { $measure } чётно
    }
count-odd = { $gender ->
        [feminine] { $measure } нечётна
       *[neuter] { $measure } нечётно
    }
count-remainder = { $measure } при делении на { $divisor } даёт остаток { $n }
count-divisible = { $measure } делится на { $divisor }
count-indivisible = { $measure } не делится на { $divisor }
count-power-of-two = { $measure } { PLURAL($n) ->
        [0] является степенью двойки
       *[other] на { $n } меньше степени двойки
    }
glossary = В формулах { $meanings }.
name-count = { $name } — { $measure }
name-heap = { $kind ->
        [number] heap — номер выбранного числа
       *[things] heap — номер выбранной кучи
    }
name-prev = пред — { $kind ->
        [number] на сколько изменилось число
       *[things] сколько { $things } добавлено или взято
    } предыдущим ходом (вначале 0)
name-turn = turn — чей ход: первого игрока (first) или второго (second)

## Moves

move-shift = { $way ->
        [add] добавить { $amount } { $place }
       *[take] взять { $amount } { $place }
    }
move-shift-number = { $way ->
        [add] увеличить { $size } на { $amount }
       *[take] уменьшить { $size } на { $amount }
    }
amount-each = по { $things }
amount-any = любое ненулевое число { $things }
amount-half = не больше половины { $things } (но не ноль)
amount-stretch = { $kind ->
        [number] любое целое число от { $low } до { $high }
       *[things] от { $low } до { $high }
    }
move-times = { $kind ->
        [number] умножить { $size } на { $n }
       *[things] увеличить { $size } в { $n } { PLURAL($n) ->
            [few] раза
           *[other] раз
        }
    }
move-divide = { $kind ->
        [number] разделить { $size } на { $n }
       *[things] уменьшить { $size } в { $n } { PLURAL($n) ->
            [few] раза
           *[other] раз
        }
    }{ $rounding ->
        [down] , округлив вниз
        [up] , округлив вверх
       *[none] {""}
    }
move-resize = изменить { $size } с x на { $new }
move-resize-by-case = изменить { $size } с x на { $new }, если { $condition }, а иначе — на { $other }
move-every-heap = перейти от позиции ({ $before }) к позиции ({ $after })
move-split = { $kind ->
        [number] заменить число x двумя числами: { $left } и { $right }
       *[things] заменить кучу из { $whole } двумя кучами: { $left } и { $right }
    }
move-split-any = { $kind ->
        [number] заменить любое число двумя натуральными с той же суммой
       *[things] разбить любую кучу на две непустые
    }
move-split-made = { $kind ->
        [number] заменить число { $whole } числами { $left } и { $right }
       *[things] разбить кучу из { $whole } на { $left } и { $right }
    }
move-split-rest = { $take } и разбить остаток на { $left } и { $right }
move-split-unequal = { $kind ->
        [number] заменить любое число двумя различными натуральными с той же суммой
       *[things] разбить любую кучу на две непустые разного размера
    }
first-move = это первый ход партии
move-share = { $kind ->
        [number] { $which ->
            [first] стереть второе число, а первое
           *[second] стереть первое число, а второе
        } разложить на
       *[things] { $which ->
            [first] убрать вторую кучу, а первую
           *[second] убрать первую кучу, а вторую
        } разбить на
    } { $parts }
any-two-parts = { $kind ->
        [number] два натуральных слагаемых
       *[things] две непустые
    }
move-transfer = переложить { $things } { $from } { $to }
move-take-equally = { $kind ->
        [number] уменьшить каждое число на одно и то же натуральное число
       *[things] взять из каждой кучи одинаковое ненулевое число { $things }
    }
move-pass = пропустить ход
move-octal-split = разбить кучу на две, ничего не забирая
move-octal = взять из одной кучи { $things }, { $digit ->
        [d1] если в ней больше ничего нет
        [d2] если в ней что-то останется
        [d3] не разбивая остаток
        [d4] обязательно разбив остаток на две кучи
        [d5] опустошив её или разбив остаток на две кучи
        [d6] если в ней что-то останется; остаток можно разбить на две кучи
       *[d7] при желании разбив остаток на две кучи
    }
move-for = { $move }, где { $ranges }
move-if = { $move }, если { $condition }
move-set = { $move }; при этом { $name } становится равным { $value }
move-by = { $move } (так ходит только { $player })
move-once = { $move } (один раз за всю игру)
move-once-each = { $move } (каждому по одному разу за игру)

## Questions

pick-all = все значения { $what }, при которых { $condition }
pick-count = количество значений { $what }, при которых { $condition }
pick-sum = сумма значений { $what }, при которых { $condition }
pick-product = произведение значений { $what }, при которых { $condition }
pick-descending = { $sought } (в порядке убывания)
pick-winner = у кого есть выигрышная стратегия
pick-winner-from = у кого есть выигрышная стратегия { PLURAL($n) ->
        [1] в начальной позиции
       *[other] в каждой из начальных позиций
    } { $starts }
pick-least = { PLURAL($n) ->
        [1] наименьшее значение { $what }, при котором
        [2] два наименьших значения { $what }, при которых
        [one] { $n } наименьшее значение { $what }, при которых
        [few] { $n } наименьших значения { $what }, при которых
       *[many] { $n } наименьших значений { $what }, при которых
    } { $condition }
pick-greatest = { PLURAL($n) ->
        [1] наибольшее значение { $what }, при котором
        [2] два наибольших значения { $what }, при которых
        [one] { $n } наибольшее значение { $what }, при которых
        [few] { $n } наибольших значения { $what }, при которых
       *[many] { $n } наибольших значений { $what }, при которых
    } { $condition }
pick-ends = наименьшее и наибольшее значения { $what }, при которых { $condition }
claim-draw = ни у кого нет выигрышной стратегии
claim-not = неверно, что { $claim }
claim-wins = у { $of } есть выигрышная стратегия
claim-wins-at-once = { $player } может выиграть первым же ходом
claim-wins-in-one = { $player } выигрывает за один ход при любой игре { $other_of }
claim-wins-within = { $player } выигрывает не более чем за { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    } при любой игре { $other_of }
claim-wins-in = { $player } выигрывает за { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    } при любой игре { $other_of }, но не может гарантировать победу быстрее
claim-can-win-in = { $player } может выиграть своим { $nth } ходом после неудачного хода { $other_of }
claim-can-win-within = { $player } может выиграть не позже своего { PLURAL($n) ->
        [1] первого
        [2] второго
        [3] третьего
       *[other] { $n }-го
    } хода после неудачного хода { $other_of }

## pattern

pattern-legend-win = + — тот, кто ходит, выигрывает
pattern-legend-loss = − — тот, кто ходит, проигрывает
legend-grundy = Число Гранди позиции — наименьшее из чисел 0, 1, 2, …, которого нет у позиций, достижимых за один ход. Если оно равно 0, ходящий проигрывает.
