"""«Часы Судьбы», the Fate Clock game."""
