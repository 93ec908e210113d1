shop: Pet shop
pets: Pets
pet: Pet
add: Add a pet
fields: { name: Name, born: Born, tame: Tame, stars: Stars }
