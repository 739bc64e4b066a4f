"""What the exported page and the web front end share: the board, its cards, and the frame around them."""
