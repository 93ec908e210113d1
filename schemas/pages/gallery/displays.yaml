# yaml-language-server: $schema=../../page.schema.json
title: gallery.display.displays.title
permission: common.demo
body:
  - text: gallery.display.displays.intro

  - stats:
      showSource: true
      title: gallery.display.displays.figures
      call: getDemoProduct
      with: { id: 1 }
      items:
        price: { icon: tag }
        stock: { icon: box }
        discount: { icon: percentage }
        change:
          label: gallery.display.displays.change
          value: -percent(data.price, 15)
          format: amount
          tone: "'danger'"
        long:
          label: gallery.display.displays.long
          value: 138448154.7
          format: amount
          signed: true
          tone: "'success'"

  - detail:
      showSource: true
      title: gallery.display.displays.fromContract
      call: getDemoProduct
      with: { id: 1 }
      items:
        picture:
        name:
        code: { copy: true }
        category: { format: text }
        status:
        tags:
        price:
        discount:
        featured:
        listedOn:
        updatedAt:
        color:
        link:
        description:

  - detail:
      showSource: true
      title: gallery.display.displays.chosen
      call: getDemoProduct
      with: { id: 2 }
      items:
        updatedAt: { format: relative }
        time:
          label: fields.at
          value: data.updatedAt
          format: time
        remarks: { value: 'null' }
        email:
          label: demo.fields.email
          value: "'shop@example.com'"
          format: link
        contract:
          label: gallery.display.displays.file
          value: "'/openapi.json'"
          format: file
        name:
          open: { go: /gallery/charts }
        link: { format: qr }
        larger:
          label: gallery.display.displays.largerQr
          value: data.link
          format: qr
          settings: { size: 140, padding: 12 }
        tags:
          label: gallery.display.displays.json
          value: '[data.id, data.code]'
          format: json

  - detail:
      showSource: true
      title: gallery.display.displays.receipt
      call: getDemoProduct
      with: { id: 3 }
      columns: 1
      items:
        name:
        price:
        stock:
        stockValue:

  - text:
      showSource: true
      title: gallery.display.displays.markdown
      text: gallery.display.displays.article
      markdown: true

  - text:
      showSource: true
      tone: warning
      text: gallery.display.displays.notice

  - text:
      showSource: true
      icon: check
      title: gallery.display.displays.outcome
      text: gallery.display.displays.outcomeText
      actions:
        - label: gallery.display.layouts.title
          look: primary
          go: /gallery/layouts
