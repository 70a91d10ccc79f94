help-worksheet = Make a class set of different problems, with keys, from a template or from one problem
help-template = A .game file, with or without vary lines, a problem's Russian statement, or - for standard input
help-count = How many variants (default: 30)
help-seed = Picks the set; the same number always gives the same variants (default: 1)
help-blank-table = Add a table of positions to fill in
help-out-worksheet = Write NAME.html, NAME-keys.html and NAME-keys.csv (default: the template's name and the seed; with --json, no files)
value-output = NAME
