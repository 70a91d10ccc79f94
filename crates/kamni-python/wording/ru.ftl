-with-option = аргументом
strategy-flags = { "  " }player="{ $player }", strategy="{ $strategy }"

# What the program prints on request is here a method or an attribute.
table-see-csv = Список всех позиций с выигрышными ходами даёт `to_csv()`.
row-shortened = Показано ходов: { $shown } из { $all }. Полный список — в атрибуте `line`.
