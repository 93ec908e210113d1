menu:
  - { path: /pets, page: pets }
  - { path: /pets/:id, page: pet, hidden: true }
