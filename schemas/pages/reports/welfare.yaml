# yaml-language-server: $schema=../../page.schema.json
title: reports.title.welfare
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: welfare }
  - text: reports.about.welfare
