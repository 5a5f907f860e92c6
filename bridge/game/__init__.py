"""The game: ``step`` takes a state and a line to the next state and its records, with no I/O."""
