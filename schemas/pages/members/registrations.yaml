# yaml-language-server: $schema=../../page.schema.json
title: registration.list
permission: registration.read
body:
  - actions:
      - { label: registration.title, icon: plus, look: primary, go: /memregister }
      - { label: registration.validation, icon: search, go: /memberValidation }
  - list:
      call: listRegistrations
      rowKey: memberNo
      sort: -joinedAt
      filters:
        search: { placeholder: registration.searchHint }
        dates: { label: fields.joinedAt, parts: [from, to] }
      columns:
        memberNo: { card: subtitle }
        name: { card: title }
        levelName: { format: tag, card: badge }
        phone: {}
        sponsorNo: {}
        position: {}
        isInvited: { optional: true }
        joinedAt: { format: date }
      open: { go: { to: /regDetail/:memberNo, with: { memberNo: row.memberNo } } }
      empty: registration.none
