# yaml-language-server: $schema=../../page.schema.json
title: reports.reportable
params: { year: integer }
data:
  settings: { call: getReportSettings }
body:
  - text:
      text: { text: reports.about.reportable, values: { threshold: settings.threshold } }
      actions:
        - label: reports.changeThreshold
          icon: pencil
          dialog:
            body:
              - form: { call: saveReportSettings, values: settings, submit: ui.save }
  - list:
      call: listReportableMembers
      rowKey: memberNo
      sort: -total
      empty: reports.nobodyFlagged
      filters:
        year: { initial: params.year, placeholder: widgets.preset.thisYear }
      columns:
        name: { card: title }
        memberNo: { card: subtitle }
        year: {}
        gross: {}
        broughtForward: { hide: row.broughtForward == 0 }
        tax: {}
        total: { card: figure }
      open: { go: { to: /yearStatement, with: { year: row.year, memberNo: row.memberNo } } }
