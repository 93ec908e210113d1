# yaml-language-server: $schema=../../page.schema.json
title: shop.title
data:
  home: { call: getShopHome }
body:
  - tabs:
      id: area
      panes:
        all:
          title: shop.all
          body:
            - cards:
                id: goods
                call: listGoods
                layout: shelf
                pageSize: 30
                filters:
                  search: &search { placeholder: shop.search }
                  categoryId: { widget: chips, options: home.categories }
                columns: &columns
                  picture: { card: image }
                  name: { card: title }
                  price: { card: figure }
                  mark: { card: badge }
                  pv: { card: note }
                  sales: { card: note, hide: row.sales == 0 }
                open: &open { go: { to: /to_proDetail, with: { id: row.id } } }
                empty: shop.empty
        special:
          title: shop.special
          hide: '!home.hasSpecials'
          body:
            - cards:
                id: specials
                call: listGoods
                with: { isSpecial: true }
                layout: shelf
                pageSize: 30
                filters: { search: *search }
                columns: *columns
                open: *open
                empty: shop.empty
        videos:
          title: shop.videos
          hide: '!home.hasVideos'
          body:
            - cards:
                id: videos
                call: listGoods
                with: { hasVideo: true }
                layout: shelf
                pageSize: 10
                filters: { search: *search }
                columns:
                  video: { card: image, format: video }
                  name: { card: title }
                  price: { card: figure }
                  pv: { card: note }
                open: *open
                empty: shop.empty
