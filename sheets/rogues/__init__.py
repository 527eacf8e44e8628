"""«Негодяи и гримуар»: its sheets and its actions."""
