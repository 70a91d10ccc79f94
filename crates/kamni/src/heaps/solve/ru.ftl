heading-proof = Ход и все ответы на него
heading-strategy = Стратегия
strategy-none = Короткого правила найти не удалось. { $player } выигрывает, каждый раз оставляя сопернику проигрышную позицию; их список выводит { COMMAND("table") }.
strategy-losing = Позиция в этой игре проигрышная ровно тогда, когда { $quantity } { $such }.
strategy-opening = Первым ходом { $player } оставляет { $position }.
strategy-finish = Как только появляется ход, который сразу выигрывает, нужно сделать его.
strategy-checked = Это правило проверено против всех ответов соперника.
strategy-proved = Это правило доказано для куч любого размера.
strategy-proved-here = Это правило доказано только для данной начальной позиции: для куч большего размера оно может оказаться неверным.
strategy-written = То же правило для команды { COMMAND("check") }:
residues-even = чётно
residues-odd = нечётно
residues-multiple = кратно { $modulus }
residues-remainders = при делении на { $modulus } даёт остаток { $remainders }
residues-from = не меньше { $from } и { $periodic }
residues-from-or = равно { $smaller } либо не меньше { $from } и { $periodic }
rule-complement = На каждый ход { $other_of } { $player } отвечает так, чтобы за два хода вместе { $quantity } { $way ->
        [add] выросло
       *[take] уменьшилось
    } ровно на { $n }.
rule-leave-losing = Каждым ходом { $player } оставляет сопернику именно такую позицию.
rule-residues = Каждым ходом { $player } оставляет позицию, в которой { $heaps ->
        [single] {""}
       *[several] общее{" "}
    }{ $quantity } { $such }.
rule-mirror = Каждым ходом { $player } снова уравнивает кучи.
rule-mirror-pairs = Теперь кучи разбиваются на пары равных, и { $player } повторяет каждый ход { $other_of } на парной куче.
rule-nim = Каждым ходом { $player } оставляет ним-сумму, равную 0: если записать кучи в двоичной системе одну под другой, в каждом разряде должно быть чётное число единиц.
rule-misere-nim = { $player } оставляет ним-сумму, равную 0 (в двоичной записи куч в каждом разряде чётное число единиц), пока после хода остаётся куча больше 1, а затем оставляет нечётное число куч по одному камню.
rule-grundy = Каждым ходом { $player } делает ним-сумму (xor) чисел Гранди всех куч равной 0. Эти числа выводит { COMMAND("pattern", switch: "grundy") }.
rule-only-position = После этого любой ответ соперника проигрывает.
rule-positions = Каждым ходом { $player } оставляет сопернику { PLURAL($n) ->
        [1] позицию
       *[other] одну из позиций
    } { $positions }.
heading-nim-sum = Ним-сумма
nim-sum-zero = Ним-сумма — это сумма чисел в двоичной записи без переносов. Здесь она равна 0:
nim-sum-not-zero = Ним-сумма — это сумма чисел в двоичной записи без переносов. Здесь она не равна 0:
nim-sum-after = Выигрышный ход делает её равной 0:
column-binary = в двоичной записи
row-nim-sum = ним-сумма
strategy-losing-when = Позиция в этой игре проигрышная ровно тогда, когда { $condition }.
strategy-losing-in-play = Пока игра не закончена, позиция проигрышная ровно тогда, когда { $condition }.
rule-leave-lost = Каждым ходом { $player } оставляет сопернику проигрышную позицию.
strategy-flags = { "  " }--player { $player } --strategy "{ $strategy }"

## solve

heading-answer = Ответ
heading-played = Сделанные ходы
heading-moves = Ходы { $of } из позиции { $position }
answer-draw = Ничья: выигрышной стратегии нет ни у кого.
answer-over-draw = Игра уже закончилась вничью.
answer-length-own = Если победитель спешит, а соперник тянет время, { $last ->
        [winner] { $player } выигрывает
       *[loser] { $player } проигрывает
    } своим { $nth } ходом.
answer-length-at-most = На это уйдёт не больше { $n } { PLURAL($n) ->
        [one] хода
       *[other] ходов
    } (считая ходы обоих); более быстрый выигрыш может лежать за пределами перебора.
answer-winning-moves = { PLURAL($n) ->
        [1] Выигрышный ход ведёт в позицию
       *[other] Выигрышные ходы ведут в позиции
    } { $positions }.
played-threw-draw = ← ошибка: ничья упущена
moves-left-out = Ещё { $n } { PLURAL($n) ->
        [one] ход не показан
        [few] хода не показаны
       *[many] ходов не показано
    }.
moves-overflow = Ходы, выводящие за 64 бита, не показаны, и их исход не выяснен.
moves-incomplete = Перебор выяснил исход не всех ходов, поэтому выигрышных может быть больше.

## Unknowns and questions

solve-unfixed = у неизвестного `{ $name }` нет значения
hint-let = задайте его, например { OPTION("let", $name, $value) }; весь диапазон перебирают { COMMAND("table") } и { COMMAND("ask") }
after-heap-count = в этой позиции { $given } { PLURAL($given) ->
        [one] куча
        [few] кучи
       *[many] куч
    }, а в игре { $n }
hint-after = позиции разделяются знаком `;`, а кучи — запятой: `"14; 12"`, `"7, 14; 8, 14"`

## Notes

note-no-move = в начальной позиции нет ни одного хода; проверьте правила
note-ended-start = условие конца выполнено уже в начальной позиции, поэтому ходов нет
note-ambiguous-move = в позицию { $position } ведут несколько разных ходов; выбран лучший из них

## Theorems

answer-by-theorem = Игра слишком велика для перебора, поэтому ответ даёт { $theorem }.
answer-length-unknown = Длина партии не вычислялась.
moves-not-all = Показаны не все ходы.
moves-first-winning = Это только первые из выигрышных ходов; могут быть и другие.
moves-too-many-win = Выигрышных разбиений слишком много, чтобы перечислить все: если увеличить меньшую часть на период, получится ещё одно.
