"""What the page asks and what the server answers. The types of the browser code are made from these."""
