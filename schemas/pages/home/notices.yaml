# yaml-language-server: $schema=../../page.schema.json
title: pages.notices.title
body:
  - list:
      call: listNotices
      export: false
      filters:
        status: {}
      columns:
        text: { card: title }
        status: { card: badge }
        at: { format: relative, card: subtitle }
      open: { call: markNoticesRead, with: { ids: '[row.id]' }, follow: row.link }
      actions:
        - { label: pages.notices.readAll, icon: check, call: markNoticesRead }
      rowActions:
        - label: pages.notices.read
          hide: row.status == 'read'
          call: markNoticesRead
          with: { ids: '[row.id]' }
      empty: pages.notices.empty
