"""Steps, checked and written as code."""
