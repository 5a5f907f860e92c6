"""The service: frames, sockets and static files, around the game and its journal."""
