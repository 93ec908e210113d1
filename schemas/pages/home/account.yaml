# yaml-language-server: $schema=../../page.schema.json
title: pages.account.title
body:
  - detail:
      call: getUserBaseInfo
      items:
        infoName: {}
        loginId: { copy: true }
        infoLevel: { hide: empty(data.infoLevel) }
        teamLevelName: { hide: empty(data.teamLevelName) }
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
