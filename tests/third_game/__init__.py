"""Two small games that follow the recipe of docs/architecture.md. Only `settings.py` here installs them."""
