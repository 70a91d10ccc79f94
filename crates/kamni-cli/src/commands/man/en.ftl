help-man = Print the man page
man-status-title = EXIT STATUS
man-status = 0: answered. 1: a strategy can be beaten, or a stated answer is wrong. 2: bad input. 3: a limit was reached.
