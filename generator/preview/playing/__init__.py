"""The server's side of the Play tab."""
