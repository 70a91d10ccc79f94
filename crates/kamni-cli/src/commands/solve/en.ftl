help-solve = Who wins a heap game, how fast, and by which moves
help-after = Play these positions first and mark the mistakes: "14; 12"
help-explain-solve = Add the worked solution, from the end of the game
help-out-solve = Write the whole worked solution to NAME.html or NAME.docx (Word)
