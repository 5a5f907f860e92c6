"""Plain data. Nothing here imports the rest of Rollbridge or does I/O."""
