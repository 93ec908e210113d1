# yaml-language-server: $schema=../../page.schema.json
title: gallery.list.report
body:
  - report:
      title: gallery.list.sales
      showSource: true
      name: demoSales
