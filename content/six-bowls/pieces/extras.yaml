# Extra-action tiles. The counts are invented.
- {id: extra-harbour, action: harbour, count: 2}
- {id: extra-forum, action: forum, count: 2}
- {id: extra-army, action: army, count: 2}
- {id: extra-arch, action: arch, count: 2}
- {id: extra-senate, action: senate, count: 2}
- {id: extra-build, action: build, count: 2}
