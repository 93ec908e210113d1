# yaml-language-server: $schema=../../page.schema.json
title: team.ofMember
params: { memberNo: string }
data:
  team: { call: getAnyTeamSummary, with: { memberNo: params.memberNo } }
body:
  - text:
      text: { text: team.member, values: { name: team.name, memberNo: team.memberNo } }
      actions:
        - label: people.member.profile
          look: link
          go: { to: /people/member/:memberNo, with: { memberNo: team.memberNo } }
  - tabs:
      panes:
        placement:
          title: team.placementTitle
          body:
            - diagram:
                id: placement
                call: getAnyPlacementChart
                with: { memberNo: params.memberNo }
                input: memberNo
                node: data.member
                rowKey: memberNo
                above: row.aboveNo
                count: row.childCount
                home: team.backToMember
                items:
                  name: { card: title }
                  memberNo: { card: subtitle }
                  levelName: { card: badge, format: tag }
                  state: { card: badge }
                  position: { card: link, format: text }
                vacancy:
                  when: row.memberNo == null
                  label: team.emptyPlace
                  locked: '!row.isOpen'
                  lockedLabel: team.notOpen
                search:
                  {
                    call: listAnyTeam,
                    with: { memberNo: params.memberNo, part: "'placement'" },
                    input: search,
                    label: team.search,
                  }
                open: { go: { to: '/people/chart/:memberNo', with: { memberNo: row.memberNo } } }
        sponsors:
          title: team.sponsorsTitle
          body:
            - diagram:
                id: sponsor
                call: getAnySponsorChart
                with: { memberNo: params.memberNo }
                input: memberNo
                node: data.member
                rowKey: memberNo
                above: row.aboveNo
                count: row.childCount
                direction: right
                home: team.backToMember
                items:
                  name: { card: title }
                  memberNo: { card: subtitle }
                  levelName: { card: badge, format: tag }
                  state: { card: badge }
                search:
                  {
                    call: listAnyTeam,
                    with: { memberNo: params.memberNo, part: "'sponsor'" },
                    input: search,
                    label: team.search,
                  }
                open: { go: { to: '/people/chart/:memberNo', with: { memberNo: row.memberNo } } }
        members:
          title: team.members
          body:
            - list:
                call: listAnyTeam
                with: { memberNo: params.memberNo }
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
                open: { go: { to: '/people/chart/:memberNo', with: { memberNo: row.memberNo } } }
        statistics:
          title: team.statistics
          body:
            - stats:
                record: team
                items:
                  directCount: { icon: user-plus }
                  sponsorTeamSize: { icon: share-alt }
                  placementTeamSize: { icon: sitemap }
            - cards:
                title: team.areas
                call: getAnyTeamSummary
                with: { memberNo: params.memberNo }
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
            - detail:
                hide: team.closedDay == null
                record: team
                items:
                  closedDay: { label: team.closedDay }
            - text: { text: team.asOf, hide: team.closedDay == null }
