# yaml-language-server: $schema=../../page.schema.json
title: gallery.list.lists
body:
  - list:
      title: gallery.list.products
      showSource: true
      call: listDemoProducts
      filters:
        search:
        category:
        status: { label: gallery.list.status }
        listed: { label: gallery.list.listedBetween, widget: dateRange, parts: [from, to] }
      columns:
        picture: { card: image }
        name: { label: gallery.list.name, card: title }
        status: { label: gallery.list.status, card: badge }
        price: { card: figure }
        stock:
        stockValue:
        code: { copy: true, card: subtitle }
        category:
        listedOn: { card: none }
        updatedAt: { format: relative }
        discount: { optional: true }
        tags: { optional: true }
        link: { optional: true }
      open:
        drawer:
          title: gallery.list.product
          body:
            - detail:
                call: getDemoProduct
                with: { id: row.id }
                items:
                  name: { label: gallery.list.name }
                  code:
                  price:
                  stock:
                  description: { wide: true }
      actions:
        - label: gallery.list.feature
          icon: star
          look: primary
          needs: some
          confirm: { text: gallery.list.featureQuestion, values: { selected: len(selection) } }
          call: postDemo
          with: { ids: "pluck(selection, 'id')" }
          notify: gallery.list.sent
        - { label: gallery.list.copyCode, needs: one, copy: row.code }
        - { label: gallery.list.priceList, download: downloadDemoPrices }
      rowActions:
        - label: ui.delete
          look: danger
          disabled: row.status == 'onSale'
          confirm: { text: gallery.list.deleteQuestion, values: { name: row.name } }
          call: deleteDemo
          with: { id: row.id }
          notify: gallery.list.sent

  - list:
      id: scarce
      title: gallery.list.single
      showSource: true
      call: listDemoProducts
      with: { status: "'lowStock'" }
      sort: stock
      pageSize: 5
      select: single
      columns:
        name: { label: gallery.list.name, pin: start }
        link:
        stock: { card: figure }
      actions:
        - { label: gallery.list.copyCode, needs: one, copy: row.code }

  - list:
      id: none
      title: gallery.list.nothing
      showSource: true
      call: listDemoProducts
      with: { search: "'unicorn'" }
      columns:
        name: { label: gallery.list.name }
      export: false
      empty: gallery.list.nothingYet
