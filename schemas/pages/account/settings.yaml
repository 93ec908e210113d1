# yaml-language-server: $schema=../../page.schema.json
title: account.settings
permission: common.account
body:
  - grid:
      body:
        - form:
            title: account.push.title
            load: getPushSettings
            call: savePushSettings
            submit: ui.save
            fields:
              approvals: { help: account.push.help }
              shipments: {}
              transfers: {}
              language:
                choices:
                  zh-cn: languages.zhCn
                  zh-tw: languages.zhTw
                  en: languages.en
                  ja: languages.ja
