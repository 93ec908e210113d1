# yaml-language-server: $schema=menu.schema.json
public:
  - { path: /login, page: auth/login }
  - { path: /page/success, page: auth/success }
  - { path: /reset_password, page: auth/resetPassword }
  - { path: /user_register, page: members/signUp }
  - { path: /user_register/welcome, page: members/welcome }

menu:
  - title: menu.home
    icon: home
    children:
      - { path: /dashboard, page: home/dashboard, icon: home, affix: true, bar: true }
      - { path: /usercenter, page: home/account, icon: user }
      - { path: /bulletins, page: bulletins/bulletins, icon: megaphone }
      - { path: /bulletins/:id, page: bulletins/bulletin, title: bulletin.one, hidden: true }
      - { path: /notices, page: home/notices, icon: bell }
      - { path: /security, page: auth/security, icon: lock }
      - { path: /confirmSignIn/:code, page: auth/confirmSignIn, hidden: true }
      - { path: /personalInfo, page: account/personal, hidden: true }
      - { path: /settings, page: account/settings, hidden: true }
      - { path: /orderDetail/:id, page: orders/detail, hidden: true }
      - { path: /orderReceipt/:id, page: orders/receipt, hidden: true }
      - { path: /packingSlip/:id, page: orders/packingSlip, hidden: true }
      - { path: /awards/:day, page: awards/day, title: awards.title, hidden: true }
      - { path: /plan/:version, page: awards/plan, title: plan.title, hidden: true }

  - title: menu.members
    icon: users
    children:
      - { path: /memregister, page: members/register, icon: user-plus }
      - { path: /invite, page: members/invitations, icon: qrcode }
      - { path: /regList, page: members/registrations, icon: list }
      - { path: /regDetail/:memberNo, page: members/registration, hidden: true }
      - { path: /memberValidation, page: members/validation, hidden: true }
      - { path: /serviceCenter, page: members/center, icon: shop }
      - { path: /memupgrade, page: orders/upgrade, icon: arrow-circle-up }

  - title: menu.shopping
    icon: shopping-bag
    children:
      - { path: /shopping, page: shop/shop, icon: shopping-bag, bar: true }
      - { path: /to_proDetail, page: shop/goods, title: shop.detail, hidden: true }
      - { path: /shopingcart, page: shop/cart, icon: shopping-cart, bar: true }
      - { path: /orderlist, page: orders/list, icon: receipt }
      - { path: /to_settle, page: orders/settle, hidden: true }
      - { path: /orderPay/:id, page: orders/pay, hidden: true, permission: order.place }
      - { path: /payResult/:id, page: orders/result, hidden: true, permission: order.place }

  - title: menu.points
    icon: wallet
    children:
      - { path: /wallet, page: wallet/wallet, icon: wallet, bar: true }
      - { path: /revenueDetails, page: wallet/movements, icon: list }
      - { path: /transfer, page: wallet/transfer, icon: send }
      - { path: /conversion, page: wallet/conversion, icon: sync }
      - { path: /remittance, page: wallet/remittance, icon: plus-circle }
      - { path: /withdrawal, page: wallet/withdrawal, icon: money-bill }
      - { path: /withdrawalList, page: wallet/withdrawalList, icon: history }
      - { path: /withdrawalDetail/:id, page: wallet/withdrawalDetail, hidden: true }
      - { path: /collectAccountList, page: wallet/collectionAccounts, icon: credit-card }
      - {
          path: /awards,
          page: awards/days,
          title: awards.mine,
          icon: trophy,
          permission: wallet.read,
        }
      - { path: /plan, page: awards/plan, title: plan.title, icon: book, permission: wallet.read }

  - title: menu.reports
    icon: chart-bar
    children:
      - { path: /achievement, page: reports/performance, icon: chart-line }
      - { path: /income, page: reports/income, icon: wallet }
      - { path: /dailyRevenue, page: reports/dailyIncome, icon: calendar }
      - { path: /analysis, page: reports/analysis, icon: chart-bar }
      - { path: /ranking, page: reports/ranking, icon: sort-amount-down }
      - { path: /region, page: reports/region, icon: map }
      - { path: /tax, page: reports/tax, icon: percentage }
      - { path: /welfare, page: reports/welfare, icon: heart }
      - { path: /welfareAwards, page: reports/welfareAwards, icon: gift }
      - { path: /yearIncome, page: reports/yearlyIncome, icon: book }
      - { path: /yearStatement, page: reports/statement, title: reports.statement, hidden: true }
      - { path: /cp58, page: reports/reportable, icon: flag }
      - { path: /contactPerson, page: team/placement, icon: sitemap }
      - { path: /recommendedby, page: team/sponsors, icon: share-alt }

  - title: menu.shortcuts
    icon: star
    children:
      - { path: /myTeam, page: team/myTeam, icon: users }
      - { path: /addressManagement, page: shop/addresses, icon: map-marker }
      - { path: /feedback, page: feedback/feedback, icon: comment }

  - title: menu.people
    icon: id-card
    children:
      - { path: /people, page: people/members, icon: users, bar: true }
      - {
          path: /people/member/:memberNo,
          page: people/member,
          title: people.member.title,
          hidden: true,
        }
      - { path: /people/chart/:memberNo, page: team/ofMember, hidden: true }
      - { path: /feedbackInbox, page: feedback/inbox, icon: comments }
      - { path: /imports, page: imports/imports, icon: file-import }
      - { path: /imports/:id, page: imports/import, title: imports.detail, hidden: true }
      - {
          path: /people/awards/:memberNo,
          page: awards/days,
          title: awards.title,
          hidden: true,
          permission: admin.member.read,
        }

  - title: menu.mall
    icon: box
    children:
      - { path: /productList, page: shop/products, icon: shopping-bag }
      - { path: /productEdit, page: shop/product, hidden: true }
      - { path: /stock, page: shop/stock, icon: warehouse }
      - { path: /allOrders, page: orders/all, title: shipping.short, icon: truck, bar: true }
      - { path: /mallSettings, page: orders/settings, icon: sliders-h }

  - title: menu.finance
    icon: building-columns
    children:
      - { path: /approvals, page: finance/approvals, icon: inbox, bar: true }
      - { path: /approvals/:id, page: finance/application, hidden: true }
      - { path: /payouts, page: finance/payouts, icon: money-bill }
      - { path: /payouts/:id, page: finance/payoutBatch, hidden: true }
      - { path: /grants, page: finance/grants, icon: gift }
      - { path: /walletRules, page: finance/walletRules, icon: sliders-h }
      - { path: /currencies, page: finance/currencies, icon: dollar }

  - title: menu.plan
    icon: trophy
    children:
      - { path: /planSettings, page: awards/settings, icon: sliders-h }
      - { path: /planTrial, page: awards/trial, icon: chart-bar }
      - { path: /planVersions, page: awards/versions, icon: history }
      - { path: /dailyClose, page: awards/close, icon: calendar }

  - title: menu.administration
    icon: shield
    children:
      - { path: /company, page: people/company, icon: building }
      - { path: /staff, page: people/staff, icon: key }
      - { path: /bulletinEditor, page: bulletins/manage, icon: megaphone }
      - { path: /bulletinEditor/write, page: bulletins/write, hidden: true }
      - { path: /bulletinEditor/preview/:id, page: bulletins/preview, hidden: true }
      - { path: /failedEmails, page: admin/failedEmails, icon: exclamation-triangle }
      - { path: /outbox, page: auth/outbox, icon: envelope, feature: demo }
      - { path: /clients, page: admin/clients, icon: mobile }
      - { path: /log, page: admin/log, icon: book }
      - { path: /audit, page: admin/audit, icon: verified }
      - { path: /backup, page: admin/backup, icon: database }
      - { path: /media, page: system/media, icon: images }

  - title: studio.name
    icon: pen-to-square
    children:
      - { path: /studio/pages, page: studio/pages, icon: file-edit }
      - { path: /studio/pages/:id, page: studio/editor, title: studio.editor, hidden: true }
      - { path: /studio/history/:id, page: studio/history, title: studio.history, hidden: true }
      - { path: /studio/menu, page: studio/menu, icon: sitemap }
      - { path: /studio/dictionaries, page: studio/dictionaries, icon: tags }
      - path: /studio/dictionaries/:name
        page: studio/dictionary
        title: studio.dictionary
        hidden: true

  - title: menu.gallery
    icon: th-large
    feature: demo
    children:
      - { path: /gallery/lists, page: gallery/lists, icon: table }
      - { path: /gallery/tree, page: gallery/tree, icon: sitemap }
      - { path: /gallery/cards, page: gallery/cards, icon: th-large }
      - { path: /gallery/forms, page: gallery/forms, icon: file-edit }
      - { path: /gallery/wizard, page: gallery/wizard, icon: forward }
      - { path: /gallery/widgets, page: gallery/widgets, icon: sliders-h }
      - { path: /gallery/displays, page: gallery/displays, icon: eye }
      - { path: /gallery/layouts, page: gallery/layouts, icon: objects-column }
      - { path: /gallery/actions, page: gallery/actions, icon: bolt }
      - { path: /gallery/charts, page: gallery/charts, icon: chart-bar }
      - { path: /gallery/report, page: gallery/report, icon: chart-line }
      - { link: /openapi.json, title: menu.contract, icon: code }
