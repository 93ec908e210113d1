# yaml-language-server: $schema=../../page.schema.json
title: address.add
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
        city:
          options: { call: listCities, with: { state: form.state }, value: option.name }
        district:
          options: { call: listDistricts, with: { state: form.state }, value: option.name }
        street: { span: 2, autocomplete: street-address, placeholder: address.streetHint }
        postcode:
          autocomplete: postal-code
          check:
            call: checkPostcode
            with: { state: form.state, postcode: value }
            note: { text: address.postcodeOf, values: { city: result.city } }
        isDefault: { hide: terms.count == 0 }
