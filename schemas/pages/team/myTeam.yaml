# yaml-language-server: $schema=../../page.schema.json
title: team.title
data:
  team: { call: getTeamSummary }
body:
  - stats:
      record: team
      items:
        directCount: { icon: user-plus }
        sponsorTeamSize: { icon: share-alt }
        placementTeamSize: { icon: sitemap }
  - tabs:
      panes:
        members:
          title: team.members
          body:
            - list:
                call: listTeam
                rowKey: memberNo
                sort: -joinedAt
                filters:
                  part: {}
                  search: {}
                  joined: { label: team.joinedAt, parts: [from, to] }
                columns:
                  name: { card: title }
                  memberNo: { card: subtitle }
                  levelName: {}
                  state: { card: badge }
                  aboveNo: {}
                  position: { format: text }
                  distance: {}
                  joinedAt: { format: date }
                empty: team.nobody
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
        statistics:
          title: team.statistics
          body:
            - cards:
                title: team.areas
                call: getTeamSummary
                style: { rows: areas }
                rowKey: position
                columns:
                  position: { label: team.area, format: text, card: title, sort: false }
                  people: { sort: false }
                  layers: { sort: false }
                  volume: { sort: false }
                  carry: { sort: false }
                  waiting: { sort: false }
            - text: { text: team.notClosed, hide: team.closedDay != null }
            - text:
                text: { text: team.asOfDay, values: { day: team.closedDay } }
                hide: team.closedDay == null
            - list:
                id: growth
                title: team.growth
                call: getTeamGrowth
                rowKey: position
                filters:
                  days: { label: team.period, parts: [from, to], settings: { preset: thisMonth } }
                columns:
                  position: { label: team.area, format: text, card: title, sort: false }
                  newPeople: { sort: false }
                  newVolume: { sort: false }
