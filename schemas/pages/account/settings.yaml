# yaml-language-server: $schema=../../page.schema.json
title: account.settings
permission: common.account
body:
  - grid:
      body:
        - preferences: { title: account.display }
        - form:
            title: account.push.title
            load: getPushSettings
            call: savePushSettings
            submit: ui.save
            fields:
              approvals: {}
              shipments: {}
              transfers: {}
              language:
                help: account.push.help
                choices:
                  zh-cn: languages.zhCn
                  zh-tw: languages.zhTw
                  en: languages.en
                  ja: languages.ja
