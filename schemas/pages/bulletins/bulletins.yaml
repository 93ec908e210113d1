# yaml-language-server: $schema=../../page.schema.json
title: bulletin.list
body:
  - cards:
      call: listBulletins
      layout: lines
      filters:
        search: { placeholder: bulletin.search }
        kind: {}
        status: {}
      columns:
        picture: { card: image }
        title: { card: title }
        kind: { card: subtitle }
        startsAt: { card: subtitle, format: date, sort: false }
        pinned:
          label: bulletin.pinned
          value: "row.isPinned ? 'pinned' : null"
          dictionary: bulletinMark
          card: badge
        status: { card: badge, hide: row.status == 'read' }
      open: { go: { to: /bulletins/:id, with: { id: row.id } } }
      actions:
        - { label: pages.notices.readAll, icon: check, call: markBulletinsRead }
      empty: bulletin.empty
