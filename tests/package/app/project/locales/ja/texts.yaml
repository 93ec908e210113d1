shop: ペットショップ
pets: ペット一覧
pet: ペット
add: ペットを追加
fields: { name: 名前, born: 誕生日, tame: 人なれ, stars: 評価 }
