# yaml-language-server: $schema=../../page.schema.json
title: { text: bulletin.heading, values: { title: bulletin.title } }
params: { id: integer }
data:
  bulletin: { call: getBulletin, with: { id: params.id } }
receipt:
  call: markBulletinsRead
  with: { ids: '[bulletin.id]' }
  when: bulletin.status == 'unread'
body:
  - text: { text: bulletin.fallback, tone: info, hide: '!bulletin.isFallback' }
  - grid:
      columns: 3
      body:
        - detail:
            span: 2
            record: bulletin
            items: { kind: {}, startsAt: { format: date }, body: {} }
        - detail:
            record: bulletin
            hide: empty(bulletin.pictures)
            items: { pictures: { format: gallery } }
  - actions:
      - { label: bulletin.all, look: link, icon: arrow-left, go: /bulletins }
