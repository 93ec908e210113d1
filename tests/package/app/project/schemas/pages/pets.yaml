title: pets
body:
  - list:
      call: listPets
      filters: { name: {} }
      columns: { name: {}, born: {} }
      open: { go: { to: /pets/:id, with: { id: row.id } } }
      actions:
        - label: add
          icon: plus
          dialog:
            body:
              - form:
                  call: addPet
                  fields:
                    name: {}
                    born: {}
                    tame: { widget: switch }
                    stars: { widget: stars }
