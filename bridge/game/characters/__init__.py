"""The party and the bestiary. ``commands`` has the handlers of all this package's commands."""
