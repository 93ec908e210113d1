# yaml-language-server: $schema=../../page.schema.json
title: product.title
permission: [admin.product.manage, admin.freight.manage]
body:
  - tabs:
      panes:
        products:
          title: product.products
          body:
            - list:
                id: products
                call: listProducts
                with: { isPackage: false }
                filters:
                  search: {}
                  categoryId: { options: { call: listCategories } }
                  isOnSale: {}
                columns:
                  picture: { card: image }
                  name: { card: title }
                  seriesNo: { card: subtitle }
                  category: { card: subtitle }
                  price: { card: figure }
                  stock: &stock { tone: "row.stock == 0 ? 'danger' : null" }
                  sales: {}
                  isSpecial: { optional: true }
                  isOnSale: &isOnSale
                    edit:
                      {
                        widget: switch,
                        call: setProductOnSale,
                        with: { id: row.id, isOnSale: value },
                      }
                  createdAt: { optional: true }
                empty: product.empty
                actions:
                  - { label: product.add, icon: plus, look: primary, go: /productEdit }
                rowActions: &rowActions
                  - { label: ui.edit, go: { to: /productEdit, with: { id: row.id } } }
                  - label: ui.delete
                    look: danger
                    hide: row.sales > 0
                    confirm: { text: product.confirmDelete, values: { name: row.name } }
                    call: deleteProduct
                    with: { id: row.id }
        packages:
          title: product.packages
          permission: admin.product.manage
          body:
            - text: { text: product.packagesAbout, tone: info }
            - list:
                id: packages
                call: listProducts
                with: { isPackage: true }
                sort: price
                columns:
                  picture: { card: image }
                  name: { card: title }
                  seriesNo: { card: subtitle }
                  package: { format: text }
                  price: { card: figure }
                  stock: *stock
                  sales: {}
                  isOnSale: *isOnSale
                empty: product.empty
                actions:
                  - label: product.addPackage
                    icon: plus
                    look: primary
                    go: { to: /productEdit, with: { isPackage: true } }
                rowActions: *rowActions
        categories:
          title: category.title
          body:
            - list:
                id: categories
                call: listCategories
                export: false
                columns: { name: { card: title }, productCount: {}, position: {} }
                empty: category.empty
                actions:
                  - label: category.add
                    icon: plus
                    look: primary
                    dialog:
                      body:
                        - form:
                            call: saveCategory
                            submit: ui.save
                            fields: &categoryFields
                              names: { settings: { columns: 2 } }
                              position: { help: category.positionHelp }
                rowActions:
                  - label: ui.edit
                    dialog:
                      body:
                        - form: { call: saveCategory, values: row, fields: *categoryFields }
                  - label: ui.delete
                    look: danger
                    confirm: { text: category.confirmDelete, values: { name: row.name } }
                    call: deleteCategory
                    with: { id: row.id }
        freight:
          title: freight.title
          permission: admin.freight.manage
          body:
            - text: { text: freight.about, tone: info }
            - form:
                load: getFreight
                call: saveFreight
                sections:
                  - title: freight.westRegion
                    fields: { west: {}, westFreeFrom: { help: freight.freeFromHelp } }
                  - title: freight.eastRegion
                    fields: { east: {}, eastFreeFrom: { help: freight.freeFromHelp } }
