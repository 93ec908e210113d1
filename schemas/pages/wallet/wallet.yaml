# yaml-language-server: $schema=../../page.schema.json
title: pages.wallet.title
data:
  wallet: { call: getWallet }
body:
  - text:
      text: { text: wallet.owesAwards, values: { owed: wallet.owed } }
      tone: warning
      hide: wallet.owed == 0
  - stats:
      record: wallet
      items:
        available.bonus: { icon: wallet }
        available.order: { icon: ticket }
        available.shopping: { icon: shopping-bag }
        onHold:
          label: fields.held
          icon: hourglass
          format: amount
          value: >-
            data.held.bonus + data.held.order + data.held.shopping + data.held.consumption
            + data.held.repeat + data.held.declaration + data.held.voucher + data.held.advertising
      actions:
        - { label: pages.transfer.title, icon: send, look: primary, go: /transfer }
        - { label: pages.withdrawal.title, icon: money-bill, go: /withdrawal }
        - { label: pages.conversion.title, icon: sync, go: /conversion }
        - { label: pages.remittance.title, icon: plus-circle, go: /remittance }
  - grid:
      body:
        - detail:
            title: pages.wallet.others
            record: wallet.available
            columns: 1
            items: { consumption: {}, repeat: {}, declaration: {}, voucher: {}, advertising: {} }
            actions:
              - { label: pages.movements.title, icon: list, go: /revenueDetails }
        - detail:
            title: pages.wallet.limits
            record: wallet
            columns: 1
            items:
              withdrawable: {}
              convertibleBonus: {}
              convertibleOrder: {}
              owed: { tone: "'danger'", hide: data.owed == 0 }
            actions:
              - { label: pages.withdrawalList.title, go: /withdrawalList }
              - { label: pages.collectionAccounts.title, go: /collectAccountList }
        - detail:
            title: pages.wallet.held
            record: wallet.held
            columns: 1
            hide: wallet.held.bonus + wallet.held.order + wallet.held.shopping + wallet.held.declaration == 0
            items:
              bonus: { hide: data.bonus == 0 }
              order: { hide: data.order == 0 }
              shopping: { hide: data.shopping == 0 }
              declaration: { hide: data.declaration == 0 }
