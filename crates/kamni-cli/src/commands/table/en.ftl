help-table = The outcome and the winning moves of each position
help-csv = Print the table as CSV
help-table-grundy = Add the Grundy value of each position
