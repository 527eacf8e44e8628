"""«Часы Судьбы» at the table: its sheets, its actions and its pages."""
