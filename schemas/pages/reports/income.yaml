# yaml-language-server: $schema=../../page.schema.json
title: reports.title.income
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: income }
  - text: reports.about.income
