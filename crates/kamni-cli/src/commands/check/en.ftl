help-check = Try a strategy against every reply, or prove a guess at the losing positions
help-check-player = Whose strategy it is
help-strategy = A move list, or take and a take list: "take 3 - prev". The first legal item is played
help-losing = In place of a strategy, a guess at the losing positions of every size: "x % 3 == 0"
