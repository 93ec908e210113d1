# yaml-language-server: $schema=../../page.schema.json
title: invitation.title
data:
  invitations: { call: getInvitations }
body:
  - text: invitation.intro
  - grid:
      columns: 3
      body:
        - detail:
            title: invitation.left
            record: invitations.left
            columns: 1
            items:
              qr: { label: invitation.qr, value: data.link, format: qr, settings: { size: 168 } }
              code: { copy: true }
            actions:
              - { label: invitation.copyLink, icon: link, look: primary, copy: data.link }
        - detail:
            title: invitation.right
            record: invitations.right
            columns: 1
            items:
              qr: { label: invitation.qr, value: data.link, format: qr, settings: { size: 168 } }
              code: { copy: true }
            actions:
              - { label: invitation.copyLink, icon: link, look: primary, copy: data.link }
        - detail:
            title: invitation.third
            hide: empty(invitations.third)
            record: invitations.third
            columns: 1
            items:
              qr: { label: invitation.qr, value: data.link, format: qr, settings: { size: 168 } }
              code: { copy: true }
            actions:
              - { label: invitation.copyLink, icon: link, look: primary, copy: data.link }
        - text:
            title: invitation.third
            hide: '!empty(invitations.third)'
            text: errors.thirdAreaClosed
  - actions:
      - label: invitation.renew
        icon: refresh
        confirm: invitation.renewQuestion
        call: renewInvitations
        notify: invitation.renewed
