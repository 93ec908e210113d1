# yaml-language-server: $schema=../../page.schema.json
title: pages.audit.title
body:
  - text: pages.audit.about
  - list:
      call: runAudit
      style: { rows: checks }
      rowKey: check
      columns:
        check: { format: text, sort: false, card: title }
        passed: { sort: false, tone: "row.passed ? 'success' : 'danger'", card: badge }
        faultCount: { sort: false }
        faults: {}
