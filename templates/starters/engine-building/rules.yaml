rounds: 16
catalogue: 5
cogs: 3
