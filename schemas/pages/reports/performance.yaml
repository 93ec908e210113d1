# yaml-language-server: $schema=../../page.schema.json
title: reports.title.performance
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: performance }
  - text: reports.about.performance
