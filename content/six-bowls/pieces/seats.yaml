# The players' colours, in turn order. Their names are in words/.
- {id: a, paint: "#b5352c"}
- {id: b, paint: "#1f7a80"}
- {id: c, paint: "#d98a1c"}
- {id: d, paint: "#3b3440"}
