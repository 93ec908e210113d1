# yaml-language-server: $schema=../../page.schema.json
title: gallery.list.report
body:
  - report: { title: gallery.list.sales, name: demoSales, showSource: true }
