help-game-files = A .game file, or - for standard input; several files or a folder give a summary. Flags replace their lines
help-ask = Answer a game's questions, such as the exam's tasks 19–21
help-explain-ask = Add the worked solution: for each answer, the move and every reply
summary-failed = { $name }: no answer
summary-total = Files: { $files }. Stated answers right: { $right }, wrong: { $wrong }, not settled: { $unsure }. Files without an answer: { $failed }.
summary-no-games = `{ $path }` holds no .game file
