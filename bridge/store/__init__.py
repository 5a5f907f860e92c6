"""The campaign's folder, and the SQLite journal in it."""
