# yaml-language-server: $schema=../../page.schema.json
title: account.settings
permission: common.account
data:
  site: { call: getSiteInfo }
body:
  - text:
      { text: errors.emailNotSetUp, tone: info, permission: profile.manage, hide: site.hasEmail }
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
