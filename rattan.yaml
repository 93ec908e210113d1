# yaml-language-server: $schema=schemas/project.schema.json
title: app.name
version: 1.0.0
languages: [zh-cn, zh-tw, en, ja]
timeZone: Asia/Kuala_Lumpur
home: /dashboard
formats: { points: amount }
roles: [administrator, member]
features: [demo]
widgets: [imageCode, qrSignIn, packagePicker, pageSource]
blocks: [difference, pagePreview]
storageKey: rattan-web-storage

profile:
  timeout: 60000
  slowTimeout: 400000
  cacheBuster: _
  authentication: { in: header, name: Authorization, prefix: Bearer }
  stamp:
    inBody: true
    fields:
      timestamp: now
      platform: device.platform
      currentLoginId: session.id
      appType: "'h5App'"
      appKey: "'rattan-web'"
      sessionKey: session.key
    signature:
      field: sign
      over: [appKey, timestamp, sessionKey, platform]
      # Every browser gets this value. It names the app, and protects nothing.
      secrets: { appSecret: rattan-web-public }
  envelope:
    code: code
    message: message
    data: data
    error: error
    fields: fields
    success: [1]
    listSuccess: [200]
    signedOut: [-100, -200]
  list:
    paging: { by: page, page: page, size: pageSize, first: 1 }
    sorting: { key: prop, direction: order, ascending: ascending, descending: descending }
    rows: rows
    total: total
    summary: summary
  session:
    login: /login
    rememberSeconds: 86400
    user:
      call: getUserBaseInfo
      name: user.infoName
      detail: user.infoNumber
      avatar: user.infoImg
      role: user.role
      permissions: user.permissions
    menu: getMyMenu
    badges:
      call: getBadges
      counts:
        /bulletins: data.bulletins
        /notices: data.notices
        /shopingcart: data.cart
        /approvals: data.approvals
        /feedbackInbox: data.feedback
        /failedEmails: data.failedEmails
      bell: [/bulletins, /notices]
    signOut: signOut
  brand: { call: getSiteInfo, name: data.name, logo: data.logo }
  dictionaryCall: getDictionary
  uploads: { image: uploadImage, file: uploadFile }
  privateFiles: /file/private/
  exportCall: exportList
  reports: { definition: getReport, query: queryReport, export: exportReport }
