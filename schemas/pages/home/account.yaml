# yaml-language-server: $schema=../../page.schema.json
title: pages.account.title
data:
  own: { call: getOwnAccount }
body:
  - text:
      hide: empty(own.profile.earnsFrom)
      tone: info
      text:
        text: account.levelWaits
        values: { level: own.profile.levelName, day: own.profile.earnsFrom }
  - detail:
      record: own
      columns: 4
      items:
        profile.avatar: { hide: empty(data.profile.avatar), wide: true, settings: { size: 72 } }
        name: {}
        profile.memberNo: { copy: true, hide: empty(data.profile) }
        account: { copy: true, hide: '!empty(data.profile)' }
        profile.nickname: { hide: empty(data.profile.nickname) }
        phone: { hide: empty(data.phone) }
        email: { hide: empty(data.email) }
        createdAt: { hide: '!empty(data.profile)' }
      actions:
        - { label: account.personal, icon: user-edit, go: /personalInfo }
        - { label: account.security, icon: lock, go: /security }
        - { label: account.settings, icon: cog, go: /settings }
  - stats:
      title: fields.balances
      permission: wallet.read
      call: getUserBaseInfo
      items:
        balances.bonus: {}
        balances.order: {}
        balances.shopping: {}
        balances.consumption: {}
        balances.repeat: {}
        balances.declaration: {}
        balances.voucher: {}
        balances.advertising: {}
  - grid:
      hide: empty(own.profile)
      body:
        - detail:
            title: account.membership
            record: own.profile
            columns: 2
            items:
              levelName: {}
              originalLevelName: {}
              joinedAt: { format: date }
              activatedOn: {}
              teamLevelName: { value: user.teamLevelName, hide: empty(user.teamLevelName) }
              ownCenter:
                label: center.yours
                value: "join([data.ownCenter.centerName, data.ownCenter.centerNo], ' · ')"
                hide: empty(data.ownCenter)
        - detail:
            title: account.place
            record: own.profile
            columns: 2
            items:
              sponsorName:
                value: "join([data.sponsorName, data.sponsorNo], ' · ')"
                hide: empty(data.sponsorNo)
              parentName:
                value: "join([data.parentName, data.parentNo], ' · ')"
                hide: empty(data.parentNo)
              position: { hide: empty(data.position) }
              directCount: {}
              centerName:
                label: account.center
                value: "join([data.centerName, data.centerNo], ' · ')"
                hide: empty(data.centerNo)
