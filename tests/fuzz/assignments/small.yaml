parts: [{exercise: bst, name: "a \"b\""}]
