help-tree = Show the winner's strategy against every reply
help-depth = Show only the first N moves, counting both players'
