# yaml-language-server: $schema=../../page.schema.json
title: reports.title.tax
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: tax }
  - text: reports.about.tax
