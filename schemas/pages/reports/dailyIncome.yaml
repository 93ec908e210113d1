# yaml-language-server: $schema=../../page.schema.json
title: reports.title.dailyIncome
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: dailyIncome }
  - text: reports.about.dailyIncome
