help-read = Translate a problem's Russian statement into a .game text
help-statement-file = The statement as it is printed; without a file, or with -, standard input
