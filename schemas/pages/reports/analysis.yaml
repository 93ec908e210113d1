# yaml-language-server: $schema=../../page.schema.json
title: reports.title.analysis
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: analysis }
  - text: reports.about.analysis
