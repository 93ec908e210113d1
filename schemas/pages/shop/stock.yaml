# yaml-language-server: $schema=../../page.schema.json
title: stock.title
body:
  - list:
      call: listStock
      sort: stock
      filters: { search: {}, atMost: {} }
      columns:
        name: { card: title }
        variantName: { card: subtitle }
        seriesNo: { card: subtitle }
        stock: { card: figure, tone: "row.stock == 0 ? 'danger' : null" }
        sales: {}
        isOnSale: {}
      empty: stock.empty
      rowActions:
        - label: stock.adjust
          dialog:
            title: &variant { text: stock.of, values: { name: row.name, variant: row.variantName } }
            body:
              - form:
                  call: adjustStock
                  with: { id: row.id }
                  submit: stock.adjust
                  fields:
                    change:
                      {
                        help:
                          { text: stock.changeHelp, values: { stock: terms.stock ?? row.stock } },
                      }
                    reason: {}
        - label: stock.movements
          drawer:
            title: *variant
            body:
              - list:
                  id: movements
                  call: listStockMovements
                  with: { variantId: row.id }
                  export: false
                  columns:
                    at: { card: title }
                    cause: { card: badge }
                    change: { signed: true, card: figure }
                    stock: {}
                    reference: {}
                    actor: { optional: true }
                  empty: stock.noMovements
