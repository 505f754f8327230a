"""Reading and writing mazes."""
