help-mark = Проверить ответы класса и объяснить каждую ошибку
help-keys = Ответы, которые записала команда worksheet: файл CSV или JSON
help-answers = Ответы учеников в CSV или xlsx: столбцы с именем, вариантом и каждым заданием. До ввода задайте столбцам текстовый формат, иначе 9.12 станет датой
help-out-marks = Ещё и записать ведомость в этот файл .csv или .html
help-marks-csv = Вывести ведомость в CSV
value-keys = КЛЮЧИ
value-answers = ОТВЕТЫ
marks-bad-extension = имя `{ $path }` должно оканчиваться на .csv или .html
marks-note-unfinished = работ, которые нужно допроверить (отмечены знаком `?`): { $n }

## Reading the keys and the answers

grid-too-large = файл `{ $name }` больше { $size } МиБ или длиннее { $n } строк
keys-not-keys = в файле `{ $name }` нет ответов к набору вариантов
keys-hint = первым укажите файл, имя которого кончается на `-keys.csv`, а вторым — ответы учеников
keys-note-misread = прежняя версия Kamni могла неверно понять шаблон этого набора: { $cause }. Баллы выставлены по условиям, как они были напечатаны; прежде чем составлять новый набор, исправьте шаблон
keys-newer = эти ответы записаны более новой версией Kamni
keys-bad-number = `{ $text }` — не номер варианта, или этот номер повторяется
keys-changed = в варианте { $variant } ответ { $n } не подходит к записанной рядом игре
keys-hint-changed = файл изменён; составьте набор заново с тем же шаблоном и номером
class-no-header = в файле `{ $name }` нет шапки со столбцом «Вариант»
class-columns = нужен один столбец с вариантом и столбцы с ответами (их должно быть { $n }), а в таблице такие: { $columns }
class-hint-columns = назовите столбцы «Имя», «Вариант», 1, 2, 3 (или 19, 20, 21); в названиях остальных не должно быть чисел
class-second-header = это вторая шапка, и она отличается от первой; проверьте каждую таблицу отдельно
class-note-columns = ответы прочитаны из столбцов { $read }; не прочитаны: { $unread }
class-empty = в файле `{ $name }` под шапкой нет ни одной строки
class-note-format = таблица могла изменить некоторые ответы; в следующий раз задайте столбцам текстовый формат до ввода ответов
class-note-twice = { $name } встречается ещё раз в строке { $line }; каждая строка проверена отдельно

## The score sheet

marks-title = Баллы
marks-column-name = Ученик
marks-column-score = Итого
marks-column-remarks = Замечания
marks-no-name = (без имени)
marks-unscored = Не оценено: посмотрите сами
marks-unscored-line = { $name }, строка { $line }. { $cause }
marks-pupil = { $name }, вариант { $n }
unmarked-no-variant = Вариант не указан.
unmarked-unknown-variant = Варианта «{ $text }» в наборе нет.
unmarked-slipped = Похоже, значения одного ответа попали в разные ячейки. Запишите их в одной, через пробел.
remark-wrong = «{ $typed }» — неверно; верный ответ: { $right }.
remark-blank = ответа нет; верный ответ: { $right }.
remark-reordered = «{ $typed }» засчитано, хотя значения записаны не по возрастанию.
remark-unreadable = не удалось прочитать «{ $typed }»; верный ответ: { $right }.
remark-doubtful = возможно, «{ $typed }» — это верный ответ { $right }, который таблица приняла за одно число или дату и изменила.
remark-unsure = «{ $typed }» оценить нельзя: найдено { $right }, но диапазон открыт и проверен не до конца.

## Why an answer is wrong

objection-out-of-range = { $start } не входит в диапазон.
objection-ended = При { $start } игра окончена ещё до первого хода.
objection-fails = При { $start } { $facts }.
objection-no-such-value = Ни одна подходящая начальная позиция не даёт значения { $value }.
objection-not-extreme = Значение { $value } подходит, но оно { $pick ->
        [least] не наименьшее
        [greatest] не наибольшее
       *[other] не наименьшее и не наибольшее
    }.
objection-missed = Пропущен случай { $start }, когда { $facts }.
objection-none-fit = Подходящих значений нет.
objection-tally = { $pick ->
        [sum] Сложить
       *[other] Сосчитать
    } нужно было такие значения: { $values }.
fact-forced = { $player } наверняка выигрывает { PLURAL($n) ->
        [1] первым ходом
       *[other] не позже { $n }-го хода
    }
fact-too-soon = { $player } наверняка выигрывает раньше, { PLURAL($n) ->
        [1] уже первым ходом
       *[other] не позже { $n }-го хода
    }
fact-not-forced = { $player } не может гарантировать победу за { $n } { PLURAL($n) ->
        [one] ход
        [few] хода
       *[many] ходов
    }
fact-no-strategy = у { $of } нет выигрышной стратегии
fact-possible = { $player } может выиграть { $timing ->
        [on] { $n }-м ходом
       *[by] не позже { $n }-го хода
    }
fact-impossible = { $player } не может выиграть { $timing ->
        [on] { $n }-м ходом
       *[by] не позже { $n }-го хода
    } даже при самой неудачной игре соперника
fact-move = { $player } ходит { $made }{ $ends ->
        [yes] , и игра окончена
       *[no] {""}
    }
fact-reply = на { $made } { $player } отвечает { $reply }{ $ends ->
        [yes] , и игра окончена
       *[no] {""}
    }
fact-losing-move = ход { $made } заканчивает игру не в пользу { $of }
fact-and-so-on = и так далее

## Answers that a game's file states

stated-count = указано ответов: { $answers }, а вопросов: { $questions }
stated-hint-count = на каждую строку `вопрос` нужна строка `ответ`, в том же порядке; если ответ проверять не нужно, поставьте `?`
stated-unreadable = не удалось прочитать этот ответ как значения для вопроса
stated-hint-form = запишите целые числа через запятую с пробелом, например `31, 34`, или слово `нет`
stated-right = Указанный ответ верен.
stated-wrong = Указанный ответ ({ $typed }) неверен.
stated-unsure = Указанный ответ ({ $typed }) проверить нельзя: диапазон просмотрен не до конца.
stated-right-if-parted = Указанный ответ ({ $typed }) верен, если читать его как { $values }.
summary-none = нет
summary-incomplete = { $values } (возможно, не всё)
summary-file = { $name }: { $answers }{ $verdict ->
        [right] {" "}— как и указано
        [wrong] {" "}— ОШИБКА В КЛЮЧЕ
        [unsure] {" "}— ключ проверить не удалось
       *[none] {" "}— ключ не указан
    }
summary-failed = { $name }: ответа нет
summary-total = Файлов: { $files }. Указанных ответов верных: { $right }, неверных: { $wrong }, не проверенных: { $unsure }. Файлов без ответа: { $failed }.
summary-no-games = в `{ $path }` нет файлов .game
