# yaml-language-server: $schema=../../page.schema.json
title: pages.currencies.title
body:
  - text: pages.currencies.about
  - list:
      call: listCurrencies
      export: false
      columns:
        code: { card: subtitle }
        name: { card: title }
        rate: { card: figure }
        isOriginal: {}
      actions:
        - label: pages.currencies.add
          icon: plus
          look: primary
          dialog:
            body:
              - form: { call: addCurrency, submit: ui.save }
      rowActions:
        - label: ui.edit
          dialog:
            body:
              - form:
                  values: row
                  call: updateCurrency
                  submit: ui.save
                  fields: { names: {}, rate: {} }
        - label: ui.delete
          look: danger
          hide: row.isOriginal
          confirm: { text: pages.currencies.confirmDelete, values: { name: row.name } }
          call: deleteCurrency
          with: { id: row.id }
