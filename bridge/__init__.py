"""Rollbridge: a GM screen for GURPS and the Dungeon Fantasy RPG."""

__version__ = "1.0.0"
