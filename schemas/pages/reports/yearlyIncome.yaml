# yaml-language-server: $schema=../../page.schema.json
title: reports.title.yearlyIncome
permission: [report.read, admin.report.read]
body:
  - report: { id: list, name: yearlyIncome }
  - text: reports.about.yearlyIncome
