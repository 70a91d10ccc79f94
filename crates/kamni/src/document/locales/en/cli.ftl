help-about = Exact answers, with the reasoning, for heap games, the scoring game on a row and the maximum subarray.
help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-common = Common options
help-limits = Limits
help-examples = Examples
help-more = `kamni COMMAND --help` describes a command.
value-command = COMMAND
value-options = OPTIONS
value-file = FILE
value-size = SIZE
help-help = Show this help
help-version = Show the version
help-json = Print the answer as JSON
help-lang = The language of the output (default: the system's, else English)
help-max-memory = The most memory to use, such as 500M or 8G (default: 2G)
help-max-steps = The most moves to evaluate (default: 1e10)

usage-unknown-argument = unexpected argument `{ $argument }`
usage-unknown-command = there is no command `{ $command }`
usage-missing-value = `{ $flag }` needs a value
usage-bad-value = `{ $value }` is not a valid value for `{ $flag }`
usage-missing-flag = `{ $flag }` is required
usage-repeated = `{ $flag }` is given more than once
usage-conflict = `{ $flag }` cannot be used with `{ $other }`
usage-not-text = an argument is not valid Unicode text
usage-other = the command line cannot be understood
usage-did-you-mean = did you mean `{ $suggestion }`?
usage-choices = the choices are { $choices }
usage-quote = put a value that holds spaces, `*`, `<`, `>` or brackets in double quotes; `--help` lists the options
usage-see-help = `--help` lists the options

file-unreadable = cannot read `{ $path }`: { $reason }
output-failed = cannot write the answer: { $reason }
reason-not-found = there is no such file or folder
reason-denied = permission is denied
reason-folder = it is a folder
reason-full = the disk is full
reason-other = the system reports "{ $text }"

progress-moves = moves evaluated: { $n }
progress-numbers = numbers read: { $n }

help-solve = Who wins a heap game, how fast, and by which moves
help-ask = Answer a game's questions, such as the exam's tasks 19–21
help-table = The outcome and the winning moves of each position
help-after = Play these positions first and mark the mistakes: "14; 12"
help-csv = Print the table as CSV
help-excel = Print CSV as Excel opens it: with a byte-order mark and, in Russian, semicolons
help-force-picture = Let the picture replace a file that is not an SVG
output-not-picture = `{ $path }` exists and is not an SVG picture
output-hint-not-picture = give the picture another name, or add `--force` to replace the file
help-game-file = A .game file, or - for standard input. Flags replace its lines
help-rules = Rules
help-heaps = The start: 15, or "7,S"
help-range = An unknown and its values: "S in 1..69"
help-move = The moves: "+1,*2"
help-take = The moves, as amounts to take: 1,2 or 1..3
help-octal = An octal code in place of moves: 0.77
help-end = When play stops: "sum>=77"
help-winner = Who then wins: last (the default), other, first, second or draw
help-limit = What must hold after every move: "x<=50"
help-negative = allowed: heaps may go below zero
help-no-repeat = Whose last move may not be repeated: opponent or own
help-memory = A counter that is part of the position: "held = 0"
help-players = The players' names: "Alice,Bob"
help-question = A question: "min S where second wins in 2"
help-let = Fix an unknown: S=13
value-text = TEXT

help-completions = Print the script with which a shell completes commands and flags
value-shell = SHELL
help-man = Print the man page
man-status-title = EXIT STATUS
man-status = 0: answered. 1: a strategy can be beaten, or a stated answer is wrong. 2: bad input. 3: a limit was reached.
