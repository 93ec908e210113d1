# yaml-language-server: $schema=../../page.schema.json
title: cart.title
body:
  - cards:
      call: getCart
      layout: lines
      pageSize: 50
      keptSelection:
        selected: row.isSelected
        disabled: '!row.isAvailable'
        call: selectCartLines
        with: { ids: "pluck(rows, 'id')", isSelected: value }
      columns:
        picture: { card: image, sort: false }
        name: { card: title, sort: false }
        variantName: { card: subtitle, sort: false }
        price: { card: figure, sort: false }
        fault: { card: badge, sort: false }
        quantity:
          card: control
          sort: false
          hide: '!row.isAvailable'
          edit:
            widget: stepper
            values: { min: row.minimumQuantity, max: row.stock }
            call: updateCartLine
            with: { id: row.id, quantity: value }
      open: { go: { to: /to_proDetail, with: { id: row.productId } } }
      empty: cart.empty
      actions:
        - { label: order.listTitle, go: /orderlist }
        - label: cart.deleteSelected
          needs: some
          unselected: cart.selectToDelete
          confirm: cart.confirmDelete
          call: deleteCartLines
          with: { ids: "pluck(selection, 'id')" }
          notify: cart.deleted
      rowActions:
        - {
            label: ui.delete,
            call: deleteCartLines,
            with: { ids: '[row.id]' },
            notify: cart.deleted,
          }
      bar:
        figures: { goodsAmount: {}, goodsPv: {} }
        actions:
          - {
              label: cart.settle,
              look: primary,
              needs: some,
              unselected: cart.selectToBuy,
              go: /to_settle,
            }
