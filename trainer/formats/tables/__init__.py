"""Question sets as spreadsheets: a column for each key and for each seat, and a row for each question."""
