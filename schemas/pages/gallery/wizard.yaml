# yaml-language-server: $schema=../../page.schema.json
title: gallery.form.wizardTitle
body:
  - form:
      title: gallery.form.deliveryTitle
      showSource: true
      call: postDemo
      schema: delivery
      steps:
        - title: gallery.form.recipient
          fields:
            name: { help: gallery.form.nameHelp, autocomplete: name }
            email: { autocomplete: email }
            isCollected: { help: gallery.form.collectedHelp }
        - title: gallery.form.address
          fields: { street: {}, city: {} }
        - title: gallery.form.finish
          fields:
            day: {}
            remark: {}
            hasAgreed: { widget: checkbox }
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
