"""Characters' numbers: reading them from each source, and finding the one that a roll needs."""
