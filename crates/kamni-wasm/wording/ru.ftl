-add = выберите
-remove = отключите
-in-option = в поле

# Other advice, where the page has no such option as the program has.
strategy-unknown = в стратегии есть неизвестное без значения
hint-max-steps = возьмите числа поменьше; в программе «Камни» для компьютера этот предел можно поднять
hint-max-memory = возьмите числа поменьше; программе «Камни» для компьютера можно дать больше памяти
hint-no-moves = добавьте ход, например `взять: 1, 2`
hint-no-heaps = добавьте кучи, например `кучи: 15`
hint-declare = неизвестное — это заглавная буква, для которой задан диапазон: `диапазон: { $name } в 1..100`
hint-let = выберите его значение, например { $name } = { $value }
strategy-written = То же правило формулой для вкладки «Моя стратегия»:
strategy-flags = { $strategy }
tree-hint = уменьшите глубину до { $picture_depth }
tree-hint-picture = уменьшите глубину до { $depth }
pattern-look-further = Ничего не доказано: куч до { $n } для этого мало.
input-hint-empty = введите числа, например `1, -2, 3`, или выберите файл
input-note-commas = поле «Дробная часть» здесь не действует: внутри скобок запятая всегда разделяет числа
template-hint-worksheet = вставьте его в разделе «Варианты» или замените { $name } числом
