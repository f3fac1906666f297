format: 1
version: 8dcf62
date: '2027-01-02'
where: free table
finished: false
started: '2027-01-02 18:36:31+00:00'
ended: '2027-01-02 18:36:31+00:00'
minutes: 0.0
transcript: 2027-01-02-183631-dfc7.txt
players:
- minutes: 0.0
- minutes: 0.0
