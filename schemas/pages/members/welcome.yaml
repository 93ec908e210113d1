# yaml-language-server: $schema=../../page.schema.json
title: invitation.welcome
params: { memberNo: string }
body:
  - text: { text: invitation.keepNumber, icon: check-circle, tone: success }
  - detail:
      # Anybody can write this page's address, so it must not carry a message.
      hide: len(params.memberNo) > 12
      columns: 1
      items:
        memberNo: { label: invitation.yourNumber, value: params.memberNo, copy: true }
      actions:
        - { label: invitation.signIn, look: primary, go: /login }
