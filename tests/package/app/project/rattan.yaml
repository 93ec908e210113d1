title: shop
languages: [en, ja]
widgets: [stars]
blocks: [greeting]
