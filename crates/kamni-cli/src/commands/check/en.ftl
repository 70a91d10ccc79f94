help-check = Try a strategy against every reply
help-check-player = Whose strategy it is
help-strategy = A move list, or take and a take list: "take 3 - prev". The first legal item is played
