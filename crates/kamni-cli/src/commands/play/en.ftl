help-play = Play against the solver, with hints and undo
help-play-player = Your side (default: first)
play-instructions = Type a move with its sign (+1, -2, *2, /2, pass), or the position to leave (several heaps: 3, 5). A number without a sign is always the position to leave. Commands: hint, undo, moves, help, quit.
play-prompt = Position { $position }. Your move:
play-which = That can mean several moves:
play-prompt-choice = Which one (1 to { $n })?
play-undone = Your last move is taken back.
play-nothing-to-undo = You have made no move to take back.
