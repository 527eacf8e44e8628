"""The library from a spreadsheet, and back into one."""
