help-completions = Print the script with which a shell completes commands and flags
value-shell = SHELL
