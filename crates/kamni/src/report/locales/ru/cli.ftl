help-about = Точные ответы с объяснением: игры с кучами камней, игра на очки с рядом камней и подмассив с наибольшей суммой.
help-usage = Вызов
help-commands = Команды
help-arguments = Аргументы
help-options = Флаги
help-common = Общие флаги
help-limits = Пределы
help-examples = Примеры
help-more = Подробнее о команде: `kamni КОМАНДА --help`.
value-command = КОМАНДА
value-options = ФЛАГИ
value-file = ФАЙЛ
value-size = РАЗМЕР
help-help = Показать эту справку
help-version = Показать версию
help-json = Вывести ответ в формате JSON
help-lang = Язык вывода (по умолчанию язык системы, иначе английский)
help-max-memory = Сколько памяти можно занять, например 500M или 8G (по умолчанию 2G)
help-max-steps = Сколько ходов можно перебрать (по умолчанию 1e10)

usage-unknown-argument = неожиданный аргумент `{ $argument }`
usage-unknown-command = команды `{ $command }` нет
usage-missing-value = после `{ $flag }` нужно значение
usage-bad-value = значение `{ $value }` не подходит для `{ $flag }`
usage-missing-flag = нужно указать `{ $flag }`
usage-repeated = флаг `{ $flag }` указан несколько раз
usage-conflict = `{ $flag }` нельзя сочетать с `{ $other }`
usage-not-text = один из аргументов не является текстом в Юникоде
usage-other = не удалось разобрать командную строку
usage-did-you-mean = возможно, имелось в виду `{ $suggestion }`
usage-choices = возможные значения: { $choices }
usage-quote = значение с пробелами, скобками или знаками `*`, `<`, `>` возьмите в двойные кавычки; список флагов покажет `--help`
usage-see-help = список флагов покажет `--help`

file-unreadable = не удалось прочитать `{ $path }`: { $reason }
output-failed = не удалось вывести ответ: { $reason }
reason-not-found = нет такого файла или папки
reason-denied = нет доступа
reason-folder = это папка
reason-full = на диске нет места
reason-other = система сообщает: «{ $text }»

progress-moves = перебрано ходов: { $n }
progress-numbers = прочитано чисел: { $n }

help-solve = Кто выигрывает в игре с кучами, как быстро и какими ходами
help-ask = Ответить на вопросы об игре, например на задания ЕГЭ 19–21
help-table = Исход и выигрышные ходы для каждой позиции
help-after = Сначала сделать эти ходы и отметить ошибки: "14; 12"
help-csv = Вывести таблицу в формате CSV
help-game-file = Файл .game или - для стандартного ввода. Флаги заменяют его строки
help-rules = Правила
help-heaps = Начальная позиция: 15 или "7,S"
help-range = Неизвестное и его значения: "S в 1..69"
help-move = Ходы: "+1,*2"
help-take = Сколько камней можно взять: 1,2 или 1..3
help-octal = Восьмеричный код вместо ходов: 0.77
help-end = Когда игра заканчивается: "сумма>=77"
help-winner = Кто побеждает: последний (по умолчанию), другой, первый, второй или ничья
help-limit = Что должно выполняться после каждого хода: "x<=50"
help-negative = разрешены: кучи могут уходить ниже нуля
help-no-repeat = Чей последний ход нельзя повторять: соперника или свой
help-memory = Счётчик, входящий в позицию: "взято = 0"
help-players = Имена игроков: "Маша,Коля"
help-question = Вопрос: "мин S где второй выигрывает за 2"
help-let = Задать значение неизвестного: S=13
value-text = ТЕКСТ
