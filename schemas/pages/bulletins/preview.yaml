# yaml-language-server: $schema=../../page.schema.json
title: bulletin.preview
params: { id: integer }
data:
  bulletin: { call: previewBulletin, with: { id: params.id } }
body:
  - detail:
      record: bulletin
      columns: 4
      items:
        state: {}
        kind: {}
        isPinned: {}
        readers: {}
        startsAt: {}
        endsAt: {}
        changedAt: {}
        changedBy: {}
      actions:
        - label: bulletin.publish
          icon: send
          look: primary
          hide: "!includes(['draft', 'withdrawn'], bulletin.state)"
          confirm: bulletin.publishQuestion
          call: publishBulletin
          with: &seen { id: bulletin.id, version: bulletin.version }
        - label: ui.edit
          icon: pencil
          go: { to: /bulletinEditor/write, with: { id: bulletin.id } }
        - label: bulletin.withdraw
          look: danger
          hide: includes(['draft', 'withdrawn'], bulletin.state)
          confirm: bulletin.withdrawQuestion
          call: withdrawBulletin
          with: *seen
        - label: ui.delete
          look: danger
          hide: "!includes(['draft', 'withdrawn'], bulletin.state)"
          confirm: ui.confirmDelete
          call: deleteBulletin
          with: *seen
          then: { notify: ui.done, go: /bulletinEditor }
  - grid:
      columns: 3
      body:
        - tabs:
            span: 2
            panes:
              zhCn:
                title: languages.zhCn
                body:
                  - text:
                      {
                        text: bulletin.standsIn,
                        tone: warning,
                        hide: "!bulletin.shown['zh-cn'].isFallback",
                      }
                  - text:
                      title:
                        {
                          text: bulletin.heading,
                          values: { title: "bulletin.shown['zh-cn'].title" },
                        }
                      value: bulletin.shown['zh-cn'].body
                      markdown: true
              zhTw:
                title: languages.zhTw
                body:
                  - text:
                      {
                        text: bulletin.standsIn,
                        tone: warning,
                        hide: "!bulletin.shown['zh-tw'].isFallback",
                      }
                  - text:
                      title:
                        {
                          text: bulletin.heading,
                          values: { title: "bulletin.shown['zh-tw'].title" },
                        }
                      value: bulletin.shown['zh-tw'].body
                      markdown: true
              en:
                title: languages.en
                body:
                  - text:
                      {
                        text: bulletin.standsIn,
                        tone: warning,
                        hide: '!bulletin.shown.en.isFallback',
                      }
                  - text:
                      title:
                        { text: bulletin.heading, values: { title: 'bulletin.shown.en.title' } }
                      value: bulletin.shown.en.body
                      markdown: true
              ja:
                title: languages.ja
                body:
                  - text:
                      {
                        text: bulletin.standsIn,
                        tone: warning,
                        hide: '!bulletin.shown.ja.isFallback',
                      }
                  - text:
                      title:
                        { text: bulletin.heading, values: { title: 'bulletin.shown.ja.title' } }
                      value: bulletin.shown.ja.body
                      markdown: true
        - detail:
            record: bulletin
            hide: empty(bulletin.pictures)
            items: { pictures: { format: gallery } }
