cabins: 8
camp: 3
rope: 2
sharing: 5
penalty: 3
longest: 5
