# yaml-language-server: $schema=../../page.schema.json
title: gallery.display.layouts.title
permission: common.demo
data:
  product: { call: getDemoProduct, with: { id: 4 } }
body:
  - text: gallery.display.layouts.intro

  - grid:
      showSource: true
      title: gallery.display.layouts.grid
      columns: 3
      body:
        - text:
            span: 2
            title: gallery.display.layouts.wide
            value: product.description
            markdown: true
        - text:
            title: gallery.display.layouts.narrow
            text: gallery.display.layouts.gridNote
        - stats:
            span: 3
            items:
              price: { value: product.price }
              stock: { value: product.stock }

  - tabs:
      showSource: true
      title: gallery.display.layouts.tabs
      id: tab
      panes:
        about:
          title: demo.fields.description
          body:
            - text:
                tone: info
                text: gallery.display.layouts.tabsNote
        stock:
          title: demo.fields.stock
          body:
            - stats:
                items:
                  stock: { value: product.stock }
                  worth: { value: product.stockValue }
        server:
          title: demo.fields.version
          body:
            - detail: { call: getDemoVersion }

  - steps:
      showSource: true
      title: gallery.display.layouts.steps
      id: step
      panes:
        read:
          title: gallery.display.layouts.read
          body:
            - text:
                title: demo.fields.description
                value: product.description
                markdown: true
        check:
          title: gallery.display.layouts.check
          body:
            - detail:
                columns: 1
                items:
                  name: { value: product.name }
                  price: { value: product.price }
        done:
          title: gallery.display.layouts.done
          body:
            - text: { icon: check, text: ui.done }
