# yaml-language-server: $schema=../../page.schema.json
title: qr.confirmTitle
params: { code: string }
data:
  request: { call: getQrRequest, with: { code: params.code } }
body:
  - text:
      text: qr.elsewhere
      tone: warning
      hide: request.status != 'waiting' || request.browser.isNearby
  - text:
      text: { text: qr.question, values: { account: user.loginId } }
      hide: request.status != 'waiting'
  - detail:
      record: request.browser
      hide: request.status != 'waiting'
      items: { device: {}, address: {}, askedAt: {} }
      actions:
        - label: qr.confirm
          look: primary
          call: confirmQrSignIn
          with: { code: params.code }
          notify: qr.confirmed
        - label: qr.decline
          call: declineQrSignIn
          with: { code: params.code }
          notify: qr.declined
  - text:
      text: qr.confirmed
      icon: check-circle
      hide: request.status != 'confirmed' && request.status != 'used'
      actions:
        - { label: pages.success.home, look: primary, go: / }
  - text:
      text: qr.declined
      icon: ban
      tone: neutral
      hide: request.status != 'declined'
      actions:
        - { label: pages.success.home, look: primary, go: / }
  - text:
      text: errors.qrCodeOver
      icon: clock
      tone: warning
      hide: request.status != 'expired'
      actions:
        - { label: pages.success.home, look: primary, go: / }
