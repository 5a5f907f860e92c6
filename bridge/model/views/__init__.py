"""What one seat may see. Only ``game.secrecy`` makes these, and only these are put into words."""
