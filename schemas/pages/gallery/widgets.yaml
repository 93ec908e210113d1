# yaml-language-server: $schema=../../page.schema.json
title: gallery.widgets.title
data: { menu: getDemoMenu }
body:
  - form:
      title: gallery.widgets.texts
      showSource: true
      call: postDemo
      schema: widgetsText
      columns: 2
      fields:
        text: { label: gallery.widgets.text }
        email: { label: gallery.widgets.email, autocomplete: email }
        password: { label: gallery.widgets.password }
        pin: { label: gallery.widgets.pin, settings: { digits: true } }
        number: { label: gallery.widgets.number }
        amount: { label: gallery.widgets.amount, help: gallery.widgets.amountHelp }
        phone: { label: gallery.widgets.phone, autocomplete: tel }
        code:
          label: gallery.widgets.code
          help: gallery.widgets.codeHelp
          widget: code
          call: { call: sendDemoCode, with: { phone: form.phone } }
        color: { label: gallery.widgets.color }
        tags: { label: gallery.widgets.tags }
        longText: { label: gallery.widgets.longText, span: 2 }
        hidden:
      then: &showReceived
        dialog:
          title: gallery.widgets.received
          body:
            - detail:
                items:
                  sent: { label: gallery.widgets.json, value: result.received, format: json }

  - form:
      title: gallery.widgets.choices
      showSource: true
      call: postDemo
      schema: widgetsChoices
      columns: 2
      fields:
        category: { label: gallery.widgets.select }
        product:
          label: gallery.widgets.following
          help: gallery.widgets.followingHelp
          options: { call: listDemoProducts, with: { category: form.category } }
        found:
          label: gallery.widgets.search
          options: { call: listDemoProducts, search: search }
        marks: { label: gallery.widgets.multiSelect }
        path:
          label: gallery.widgets.cascade
          widget: cascade
          span: 2
          options: { items: menu.options, children: option.children }
        size:
          label: gallery.widgets.radio
          widget: radio
          span: 2
          choices:
            1: gallery.widgets.small
            2: gallery.widgets.medium
            3: gallery.widgets.large
        states: { label: gallery.widgets.checkboxes, widget: checkboxes, span: 2 }
        featured: { label: gallery.widgets.switch, span: 2 }
        agreed: { label: gallery.widgets.checkbox, widget: checkbox, span: 2 }
      then: *showReceived

  - form:
      title: gallery.widgets.dates
      showSource: true
      call: postDemo
      schema: widgetsDates
      columns: 2
      fields:
        date: { label: gallery.widgets.date }
        time: { label: gallery.widgets.time }
        dateTime: { label: gallery.widgets.dateTime, help: gallery.widgets.dateTimeHelp }
        period:
          label: gallery.widgets.dateRange
          parts: [from, to]
          settings: { preset: thisMonth }
      then: *showReceived

  - form:
      title: gallery.widgets.content
      showSource: true
      call: postDemo
      schema: widgetsContent
      columns: 2
      fields:
        image: { label: gallery.widgets.image, settings: { maxSize: 10485760 } }
        files:
          label: gallery.widgets.files
          settings: { maxSize: 20971520, accept: '.pdf,.txt,.csv' }
        markdown: { label: gallery.widgets.markdown, span: 2 }
        json: { label: gallery.widgets.json, span: 2 }
        link: { label: gallery.widgets.link }
        qr: { label: gallery.widgets.qr, computed: form.link, format: qr }
      then: *showReceived
