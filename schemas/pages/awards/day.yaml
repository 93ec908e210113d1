# yaml-language-server: $schema=../../page.schema.json
title: { text: awards.titleOfDay, values: { day: params.day } }
params: { day: string, memberNo: string, award: string }
body:
  - list:
      id: earners
      title: reports.earners
      hide: '!empty(params.memberNo)'
      call: listDayEarners
      with: { day: params.day }
      rowKey: memberNo
      sort: -amount
      filters:
        award: { initial: params.award }
      columns:
        name: { card: title }
        memberNo: { card: subtitle }
        amount: { card: figure }
      open:
        go:
          to: /awards/:day
          with: { day: params.day, award: params.award, memberNo: row.memberNo }
  - detail:
      hide: &isCompany empty(params.memberNo) && includes(user.permissions, 'admin.report.read')
      call: getAwardDay
      with: { day: params.day, memberNo: params.memberNo }
      columns: 4
      items:
        memberNo: { value: params.memberNo, hide: empty(params.memberNo) }
        awarded: {}
        owedBefore: { hide: data.owedBefore == 0 }
        repaid: { hide: data.repaid == 0 }
        owed: { tone: "'danger'", hide: data.owed == 0 }
        tax: {}
        repeat: {}
        net: {}
        explanation: { label: awards.explanation, wide: true }
      actions:
        - label: awards.readPlan
          icon: book
          go: { to: /plan/:version, with: { version: data.planVersion } }
  - list:
      id: lines
      hide: *isCompany
      title: awards.byLine
      call: listAwardLines
      with: { memberNo: params.memberNo, from: params.day, to: params.day }
      pageSize: 50
      filters:
        award: { initial: params.award }
      columns:
        award: { format: text, card: title, width: 200 }
        explanation: { card: subtitle, width: 600 }
        amount:
          {
            label: awards.amount,
            signed: true,
            card: figure,
            tone: "row.amount < 0 ? 'danger' : null",
          }
      rowActions:
        - label: awards.seeOriginal
          hide: empty(row.reversesDay)
          go:
            to: /awards/:day
            with: { day: row.reversesDay, award: row.award, memberNo: params.memberNo }
        - label: awards.seeReversal
          hide: empty(row.reversedOn)
          go:
            to: /awards/:day
            with: { day: row.reversedOn, award: row.award, memberNo: params.memberNo }
  - text: awards.cutNote
