# yaml-language-server: $schema=../../page.schema.json
title: backup.title
body:
  - text: backup.about
  - text: { text: backup.secrets, tone: warning }
  - form:
      call: downloadBackup
      submit: backup.download
      fields:
        password: { autocomplete: current-password }
      then: { notify: backup.done }
