"""Lines into commands, and views into text, in English and Russian."""
