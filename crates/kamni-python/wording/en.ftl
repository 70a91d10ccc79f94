strategy-flags = { "  " }player="{ $player }", strategy="{ $strategy }"

# What the program prints on request is here a method or an attribute.
table-see-csv = `to_csv()` lists each position with its winning moves.
row-shortened = Moves shown: { $shown } of { $all }. The attribute `line` holds them all.
