# yaml-language-server: $schema=../../page.schema.json
title: reports.welfareAwards
permission: [report.read, admin.report.read]
body:
  - list:
      call: listWelfareAwards
      rowKey: key
      empty: reports.noWelfare
      filters:
        dates: { parts: [from, to] }
        memberNo:
          placeholder: reports.wholeCompany
          hide: "!includes(user.permissions, 'admin.report.read')"
      columns:
        day: { card: title }
        memberNo: { permission: admin.report.read }
        name: { permission: admin.report.read }
        level: { card: subtitle }
        directs: {}
        amount: { card: figure }
      open:
        go: { to: /awards/:day, with: { day: row.day, award: "'welfare'", memberNo: row.memberNo } }
  - text: reports.about.welfare
