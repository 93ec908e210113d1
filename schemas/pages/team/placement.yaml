# yaml-language-server: $schema=../../page.schema.json
title: team.placementTitle
params: { top: string }
body:
  - diagram:
      id: top
      call: getPlacementChart
      input: memberNo
      node: data.member
      rowKey: memberNo
      above: row.aboveNo
      count: row.childCount
      home: team.me
      items:
        name: { card: title }
        memberNo: { card: subtitle }
        levelName: { card: badge, format: tag }
        state: { card: badge, hide: row.state == 'active' }
        position: { card: link, format: text }
      vacancy:
        when: row.memberNo == null
        label: team.register
        locked: '!row.isOpen'
        lockedLabel: team.notOpen
        open: { go: { to: /memregister, with: { parentNo: row.aboveNo, position: row.position } } }
      search: { call: listTeam, with: { part: "'placement'" }, input: search, label: team.search }
      open:
        drawer:
          title: { text: team.member, values: { name: row.name, memberNo: row.memberNo } }
          body:
            - detail:
                call: getTeamSummary
                with: { memberNo: row.memberNo }
                columns: 2
                items:
                  levelName: {}
                  state: {}
                  joinedAt: { format: date }
                  directCount: {}
                  placementTeamSize: {}
                  sponsorTeamSize: {}
                  closedDay: { label: team.closedDay, hide: data.closedDay == null }
                actions:
                  - {
                      label: team.startHere,
                      icon: sitemap,
                      close: true,
                      go: { to: '/contactPerson', with: { top: row.memberNo } },
                    }
            - cards:
                title: team.areas
                call: getTeamSummary
                with: { memberNo: row.memberNo }
                style: { rows: areas }
                rowKey: position
                columns:
                  position: { label: team.area, format: text, card: title, sort: false }
                  people: { sort: false }
                  layers: { sort: false }
                  volume: { sort: false }
                  carry: { sort: false }
                  waiting: { sort: false }
            - text: team.asOf
