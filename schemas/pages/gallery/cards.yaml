# yaml-language-server: $schema=../../page.schema.json
title: gallery.list.cards
body:
  - cards:
      title: gallery.list.products
      showSource: true
      call: listDemoProducts
      pageSize: 12
      filters:
        search:
        category:
      columns:
        picture: { card: image }
        name: { label: gallery.list.name, card: title }
        category: { card: subtitle }
        price: { card: figure }
        status: { label: gallery.list.status, card: badge }
      open:
        dialog:
          title: gallery.list.product
          body:
            - detail:
                call: getDemoProduct
                with: { id: row.id }
                items:
                  name: { label: gallery.list.name }
                  price:
                  description: { wide: true }

  - cards:
      id: scarce
      title: gallery.list.shelf
      showSource: true
      call: listDemoProducts
      with: { status: "'lowStock'" }
      pageSize: 6
      columns:
        name: { label: gallery.list.name, card: title }
        code: { card: subtitle }
        price: { card: figure }
        stock:
        stockValue:
      rowActions:
        - label: gallery.list.buy
          call: postDemo
          with: { id: row.id }
          notify: gallery.list.sent
