# yaml-language-server: $schema=../../page.schema.json
title: gallery.form.title
body:
  - form:
      title: gallery.form.rulesTitle
      showSource: true
      call: postDemo
      schema: supplier
      columns: 2
      sections:
        - title: gallery.form.about
          fields:
            name: { help: gallery.form.nameHelp }
            handle:
              help: gallery.form.handleHelp
              check:
                call: checkDemoName
                with: { name: value }
                valid: result.available
                message: gallery.form.handleTaken
                note: gallery.form.handleFree
            email: { span: 2 }
            isCompany: {}
            taxNumber: {}
        - title: gallery.form.ordering
          fields:
            smallestOrder: {}
            largestOrder: { disabled: empty(form.smallestOrder) }
            address: { help: gallery.form.addressHelp }
      then:
        dialog:
          title: gallery.form.sent
          body:
            - detail:
                items:
                  received:
                    label: demo.fields.received
                    value: result.received
                    format: json
                    wide: true

  - form:
      title: gallery.form.rowsTitle
      showSource: true
      call: postDemo
      schema: purchase
      columns: 2
      fields:
        lines:
          fields:
            item: {}
            quantity: {}
            price: {}
            subtotal: { label: gallery.form.subtotal, computed: parent.quantity * parent.price }
        total:
          label: gallery.form.total
          computed: sum(form.lines, 'subtotal')
          format: amount
        payment: {}
      then:
        dialog:
          title: gallery.form.sent
          body:
            - detail:
                items:
                  received:
                    label: demo.fields.received
                    value: result.received
                    format: json
                    wide: true

  - form:
      title: gallery.form.editTitle
      showSource: true
      load: { call: getDemoProduct, with: { id: 1 } }
      call: postDemo
      schema: product
      fields:
        code: {}
        name: {}
        price: {}
        link: { help: gallery.form.linkHelp }
        featured: {}
      then:
        dialog:
          title: gallery.form.sent
          body:
            - detail:
                items:
                  received:
                    label: demo.fields.received
                    value: result.received
                    format: json
                    wide: true

  - form:
      title: gallery.form.selfTitle
      showSource: true
      call: postDemo
      schema: contact
      fields: { person: {}, deputy: {} }
      then:
        dialog:
          title: gallery.form.sent
          body:
            - detail:
                items:
                  received:
                    label: demo.fields.received
                    value: result.received
                    format: json
                    wide: true
