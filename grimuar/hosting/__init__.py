"""Running an instance: the server, its data and its backups."""
