heading-question-proof = Вопрос { $n }
proof-no-smaller = Все остальные меньшие значения проверены так же, и ни одно не подходит.
proof-no-larger = Другие, бо́льшие значения не подходят.
proof-no-other = Остальные значения проверены так же.
ask-no-questions = в игре нет вопросов
ask-no-fixed-start = в игре нет одной определённой начальной позиции, поэтому позиции нужно указать в вопросе
hint-no-questions = добавьте вопрос, например { OPTION("ask", "\"все S где второй выигрывает\"") }; для одной позиции есть { COMMAND("solve") }
note-no-start-plays = ни в одной из проверенных начальных позиций нет хода; проверьте ходы и условие конца
note-unused-unknown = в вопросе спрашивается { $name }, но ни в кучах, ни в правилах этой буквы нет

## ask

heading-answers = Ответы
reply = Ответ: { $values }
reply-count = Всего значений: { $n }.
reply-cropped = Всего значений: { $n }. Показаны только первые { $shown }; последнее — { $last }.
reply-none = Ответ: таких значений нет
reply-start = Позиция { $start }. { $verdict }
reply-more-moves = { $verdict } Возможно, есть и другие выигрышные ходы.
heading-question-start = Вопрос { $n }, позиция { $start }
limit-product = в произведении больше { $n } цифр
reply-fewer = Других подходящих значений не нашлось.
reply-incomplete = Проверены значения { $name } до { $edge }; при бо́льших ответ может измениться.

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
objection-from = В позиции { $start } { $facts }.
objection-tally = { $pick ->
        [sum] Сложить
        [product] Перемножить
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

stated-unreadable = не удалось прочитать этот ответ как значения для вопроса
stated-hint-form = запишите целые числа через запятую с пробелом, например `31, 34`, или слово `нет`
stated-unreadable-winners = в этом ответе нужно назвать победителя{ PLURAL($n) ->
        [1] , и только одного
       *[other] {" "}для каждой позиции, а их { $n }
    }
stated-hint-winners = для каждой позиции напишите `первый`, `второй`, имя игрока или `ничья`, через запятую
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
