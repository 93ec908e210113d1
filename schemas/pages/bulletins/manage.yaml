# yaml-language-server: $schema=../../page.schema.json
title: bulletin.manage
body:
  - list:
      call: listAllBulletins
      export: false
      filters: { search: {}, kind: {}, state: {} }
      columns:
        title: { card: title }
        kind: { card: subtitle, format: text }
        state: { card: badge }
        isPinned: { hide: '!row.isPinned' }
        startsAt: {}
        endsAt: {}
        languages: { optional: true }
        changedAt: { format: relative }
        changedBy: { optional: true }
      open: { go: { to: /bulletinEditor/preview/:id, with: { id: row.id } } }
      actions:
        - { label: bulletin.add, icon: plus, look: primary, go: /bulletinEditor/write }
      rowActions:
        - { label: ui.edit, go: { to: /bulletinEditor/write, with: { id: row.id } } }
      empty: bulletin.noneWritten
