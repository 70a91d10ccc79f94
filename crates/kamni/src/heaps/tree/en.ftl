## tree

tree-heading = Strategy tree
tree-title = { $of }'s winning strategy from { $position }
tree-draw = It is a draw: neither player can force a win, so there is no strategy tree.
tree-reading = The tree has every move of { $other }'s, and one winning move at each turn of { $of }'s. A line gives the move's number, the player, the move and the position that it leaves.
tree-won = { $player } wins
tree-cut = play goes on, past the depth that is shown
tree-flattened = Lines marked ┊ are indented no further. Each answers the nearest line above whose number is one less.
tree-legend-winner = { $of }'s winning move
tree-legend-loser = each move that { $of } can make
tree-note-not-fastest = the game is too large to search in full, so the winner's moves win but may not be the fastest
tree-limit = the tree has more than { $most } nodes
tree-hint = cut it with { OPTION("depth", $depth) } or less; a picture holds { $most } nodes, and needs { OPTION("depth", $picture_depth) } or less
tree-limit-picture = the tree has { $n } nodes, and a picture holds { $most }
tree-hint-picture = cut it with { OPTION("depth", $depth) } or less
