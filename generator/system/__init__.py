"""What Punchboard asks of the machine: processes, the cache and output folders."""
