"""Reading a table that somebody kept in a spreadsheet: its headings, its cells and its rows."""
