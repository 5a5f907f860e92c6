"""The game's mechanics, a file for each kind of roll. ``kinds`` lists them."""
