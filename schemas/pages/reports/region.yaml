# yaml-language-server: $schema=../../page.schema.json
title: reports.title.region
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: region }
  - text: reports.about.region
