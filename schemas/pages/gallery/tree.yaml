# yaml-language-server: $schema=../../page.schema.json
title: gallery.list.tree
body:
  - list:
      title: gallery.list.categories
      showSource: true
      call: listDemoCategories
      children: children
      select: multiple
      columns:
        name: { label: gallery.list.name }
        productCount:
        stock:
        stockValue:
      rowActions:
        - { label: ui.copy, copy: row.name }
