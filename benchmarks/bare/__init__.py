"""The site that gives F: one line behind session login, on the same server, with Django's stock middleware."""
