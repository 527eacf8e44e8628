"""«Негодяи и гримуар» (Rogues and the Grimoire), a house version of Knave."""
