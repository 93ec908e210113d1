# yaml-language-server: $schema=../../page.schema.json
title: pages.success.title
body:
  - text:
      text: ui.done
      icon: check-circle
      tone: success
      actions:
        - { label: pages.success.home, look: primary, go: / }
        - { label: ui.back, back: true }
