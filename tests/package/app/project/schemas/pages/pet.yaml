title: pet
params: { id: integer }
data:
  pet: { call: getPet, with: { id: params.id } }
body:
  - custom: { name: greeting, values: { name: pet.name } }
  - detail: { record: pet, items: { name: {}, born: {} } }
