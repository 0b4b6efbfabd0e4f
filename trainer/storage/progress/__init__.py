"""The progress database, its backups, and recovering from what can happen to them. Start at `database.py`."""
