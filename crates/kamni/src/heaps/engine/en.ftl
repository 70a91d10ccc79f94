limit-horizon = no win is proved from the start { $position }, and a draw cannot be: the positions never run out, or outgrow 64 bits
hint-horizon = check `end` (`>=` rather than `==`?), bound the heaps with `limit`, or ask about the first moves with `wins within`
note-by-theorems = large positions were settled without a search, by each game's table of outcomes, proved period or Grundy values

## Theorems

theorem-nim = Bouton's theorem (in Nim, the player to move loses exactly when the nim-sum of the heaps is 0)
theorem-misere-nim = Bouton's theorem for misère Nim (a nim-sum of 0 loses, except that with no heap above 1 an odd number of nonempty heaps loses)
theorem-period = the proved period of the outcomes ({ $period }, from a heap of { $from } on)
theorem-outcomes = the table of winning and losing heaps
theorem-grundy = the Sprague–Grundy theorem (the player to move loses exactly when the nim-sum of the heaps' Grundy values is 0)
theorem-grundy-period = the Sprague–Grundy theorem (the player to move loses exactly when the nim-sum of the heaps' Grundy values is 0; these have the proved period { $period } from a heap of { $from } on)
note-by-theorem = large positions were settled without a search, by { $theorem }
limit-no-period = the heap is too large to search, and the first { $n } values prove no period
limit-grundy-heap = without a proved period, Grundy values are worked out only for heaps up to { $n }
theorem-wythoff = Wythoff's theorem
theorem-fibonacci-nim = Whinihan's theorem on Fibonacci Nim
theorem-euclid = Cole and Davie's theorem on Euclid's game
theorem-counting = a count of the moves (each adds one heap, and play stops when every heap is 1)
theorem-mirror = symmetry (a player who leaves the heaps in equal pairs wins, by repeating each move in the other heap of its pair)
statement-wythoff = The player to move loses exactly when the smaller heap is the difference of the heaps times φ = (1 + √5)/2, rounded down.
statement-fibonacci-nim = The first player loses exactly when the heap is empty or a Fibonacci number; later, the player to move wins exactly when they may take the least term of the heap, written as a sum of non-consecutive Fibonacci numbers.
statement-euclid = The player to move loses exactly when a heap is empty, or the heaps differ and the larger is less than φ = (1 + √5)/2 times the smaller.
statement-counting = However the game is played, the number of moves is the total of the heaps less the number of heaps, so the player to move loses exactly when that number is even.
statement-counting-misere = However the game is played, the number of moves is the total of the heaps less the number of heaps, so the player to move loses exactly when that number is odd.

## Grundy values

grundy-key = Grundy values do not apply to a game with `{ $key }`
grundy-dependent = Grundy values do not apply: a move depends on more than the size `x` of the one heap that it changes
grundy-winner = Grundy values apply only where the player who makes the last move wins
grundy-growth = Grundy values are worked out only where every move makes a heap smaller, and a move from a heap of { $heap } does not
hint-grundy = { -remove } { SWITCH("grundy") } to see who wins
theorem-automata = a rule that was proved for these sizes by machine
limit-rule-moves = a rule gives the winner, but listing the moves takes too long
