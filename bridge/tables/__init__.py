"""Roll tables: reading them from files, checking them, and drawing from them."""
