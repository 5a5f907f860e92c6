"""The party and the bestiary."""
