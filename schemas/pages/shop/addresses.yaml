# yaml-language-server: $schema=../../page.schema.json
title: address.title
body:
  - cards:
      call: listAddresses
      columns:
        consignee: { card: title }
        phone: { card: subtitle }
        line: { card: subtitle }
        isDefault:
          label: address.isDefault
          value: "row.isDefault ? 'default' : null"
          dictionary: addressMark
          card: badge
      empty: address.empty
      actions:
        - label: address.add
          icon: plus
          look: primary
          dialog: { page: shop/newAddress }
      rowActions:
        - label: address.makeDefault
          hide: row.isDefault
          call: setDefaultAddress
          with: { id: row.id }
        - label: ui.edit
          dialog:
            title: address.edit
            body:
              - form:
                  load: { call: getAddress, with: { id: row.id } }
                  call: updateAddress
                  columns: 2
                  fields:
                    consignee: { autocomplete: name }
                    phone: { autocomplete: tel }
                    country: { required: true }
                    state: {}
                    city:
                      options: { call: listCities, with: { state: form.state }, value: option.name }
                    district:
                      options:
                        { call: listDistricts, with: { state: form.state }, value: option.name }
                    street: { span: 2, autocomplete: street-address }
                    postcode: { autocomplete: postal-code }
                    isDefault: { disabled: data.isDefault }
        - label: ui.delete
          look: danger
          confirm: { text: address.confirmDelete, values: { address: row.line } }
          call: deleteAddress
          with: { id: row.id }
