# yaml-language-server: $schema=../../page.schema.json
title: registration.list
body:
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
        joinedAt: {}
      open: { go: { to: /regDetail/:memberNo, with: { memberNo: row.memberNo } } }
      actions:
        - { label: registration.title, icon: plus, look: primary, go: /memregister }
        - { label: registration.validation, icon: search, go: /memberValidation }
      empty: registration.none
