# yaml-language-server: $schema=../../page.schema.json
title: registration.detail
params: { memberNo: string }
data:
  member: { call: getMembership, with: { memberNo: params.memberNo } }
body:
  - text: { text: registration.isFrozen, tone: warning, hide: '!member.isFrozen' }
  - grid:
      body:
        - detail:
            title: account.membership
            record: member
            columns: 2
            items:
              memberNo: { copy: true }
              name: {}
              nickname: { hide: empty(data.nickname) }
              phone: {}
              levelName: {}
              originalLevelName: {}
              joinedAt: { format: date }
              activatedOn: {}
              earnsFrom: { hide: empty(data.earnsFrom) }
              state: { hide: empty(data.state) }
              isCompany: { hide: '!data.isCompany' }
        - detail:
            title: account.place
            record: member
            columns: 2
            items:
              sponsorName: { value: "join([data.sponsorName, data.sponsorNo], ' · ')" }
              parentName: { value: "join([data.parentName, data.parentNo], ' · ')" }
              position: {}
              directCount: {}
              centerName:
                label: account.center
                value: "join([data.centerName, data.centerNo], ' · ')"
  - actions:
      - { label: registration.another, icon: plus, look: primary, go: /memregister }
      - { label: registration.list, go: /regList }
