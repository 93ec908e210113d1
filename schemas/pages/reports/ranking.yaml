# yaml-language-server: $schema=../../page.schema.json
title: reports.title.ranking
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: ranking }
  - text: reports.about.ranking
