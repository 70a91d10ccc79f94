feed-other-release = часть ряда прочитана другой версией Kamni; установите одну и ту же на все узлы
feed-note-near-zero = результат так мал, что округление чисел float могло изменить его или выбор отрезка либо хода; для надёжности передайте `Decimal` или целые числа
feed-too-wide = числа слишком различаются по величине: ответ зависит от малых, а они теряются при округлении
feed-hint-too-wide = округлите очень малые значения до 0 или замените очень большие меньшими
feed-units = Все суммы и числа ниже даны в единицах 1e{ $exponent }.

sentence-players = игроки
sentence-start = начало игры
sentence-moves = ходы
sentence-restriction = ограничение
sentence-end = конец игры
sentence-winner = победитель
sentence-example = пример
sentence-question = вопрос
sentence-boilerplate = пояснение
