# yaml-language-server: $schema=../../page.schema.json
title: gallery.display.charts.title
permission: common.demo
body:
  - text: gallery.display.charts.intro

  - chart:
      showSource: true
      title: gallery.display.charts.indicator
      call: getDemoSales
      with:
        from: "'2025-01-01'"
        to: "'2025-03-31'"
      period: period
      rows: data.series
      x: date
      kind: line
      indicator: true
      series:
        revenue:
        orders:
        units:

  - chart:
      showSource: true
      title: gallery.display.charts.together
      call: getDemoSales
      with:
        from: "'2025-01-01'"
        to: "'2025-06-30'"
        period: "'month'"
      rows: data.series
      x: date
      series:
        net:
        refunds:
        orders:

  - chart:
      showSource: true
      title: gallery.display.charts.categories
      call: listDemoCategories
      rows: data.rows
      x: name
      series:
        stockValue:

  - chart:
      showSource: true
      title: gallery.display.charts.empty
      call: listDemoProducts
      with: { search: "'no such thing'" }
      rows: data.rows
      x: name
      series:
        price:
