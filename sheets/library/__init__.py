"""The GM's library: foes, items and spells or powers that wait off the table."""
