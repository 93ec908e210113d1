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
          dialog:
            body:
              - form:
                  call: addAddress
                  submit: ui.save
                  columns: 2
                  fields:
                    consignee: { initial: terms.consignee, autocomplete: name }
                    phone: { autocomplete: tel }
                    country: { required: true }
                    state: {}
                    city: &city
                      options: { call: listCities, with: { state: form.state }, value: option.name }
                    district: &district
                      options:
                        { call: listDistricts, with: { state: form.state }, value: option.name }
                    street:
                      &street {
                        span: 2,
                        autocomplete: street-address,
                        placeholder: address.streetHint,
                      }
                    postcode: &postcode
                      autocomplete: postal-code
                      check:
                        call: checkPostcode
                        with: { state: form.state, postcode: value }
                        note: { text: address.postcodeOf, values: { city: result.city } }
                    isDefault: { hide: terms.count == 0 }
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
                    city: *city
                    district: *district
                    street: *street
                    postcode: *postcode
                    isDefault: { disabled: data.isDefault }
        - label: ui.delete
          look: danger
          confirm: { text: address.confirmDelete, values: { address: row.line } }
          call: deleteAddress
          with: { id: row.id }
