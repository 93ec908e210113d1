openapi: 3.1.0
info:
  title: Rattan member platform
  version: 1.0.0
  license: { name: MIT, identifier: MIT }
  description: |
    Every answer is `{code, message, data}`. Lists succeed with code 200 and all other calls with 1.
    A refusal has code 0 and a stable `error` key, and its `message` follows `Accept-Language`.

    A browser adds `timestamp`, `platform`, `appType`, `appKey`, `currentLoginId`, `sessionKey` and
    `sign` to each URL and POST body. The server checks and removes them before it reads the
    request, so no operation lists them. Programs need none of them.
servers:
  - url: /
security:
  - session: []

tags:
  - { name: auth, description: Signing in and out. }
  - { name: system, description: 'Menu, dictionaries, log and audit.' }
  - { name: notices, description: What the platform tells one member. }
  - { name: dashboard, description: The home page's figures and tasks. }
  - { name: bulletins, description: What the company tells all members. }
  - { name: collectionAccounts, description: Where a member's withdrawals are paid. }
  - { name: withdrawals, description: Turning bonus points into money. }
  - { name: movements, description: Every change to a member's points. }
  - { name: files, description: Uploads and the media library. }
  - { name: demo, description: 'Invented data for the gallery, in demo mode only.' }
  - { name: exports, description: Any list as a workbook or as CSV. }
  - { name: reports, description: Reports by name. }
  - { name: studio, description: 'Editing pages, the menu and dictionaries.' }
  - { name: people, description: What administrators do with members. }
  - { name: staff, description: Staff accounts and their roles. }
  - { name: company, description: The company's own settings. }
  - { name: registration, description: Registering members into one's team. }
  - { name: invitations, description: Invite codes and self sign-up. }
  - { name: account, description: The caller's own details and settings. }
  - { name: centers, description: Applying to be a service center. }
  - { name: teams, description: 'Who is below a member, in the placement and sponsor trees.' }
  - { name: imports, description: Moving a company's members in from a file. }
  - { name: shop, description: The goods on sale. }
  - { name: cart, description: What a member means to buy. }
  - { name: addresses, description: 'Delivery addresses, and the places of Malaysia.' }
  - { name: catalogue, description: 'Products, categories, stock and freight, for staff.' }
  - { name: orders, description: 'Settling, paying, orders, refunds and upgrades.' }
  - { name: shipping, description: Every member's orders and their shipping. }
  - { name: approvals, description: The one inbox for every kind of application. }
  - { name: transfers, description: Points from one member to another. }
  - { name: conversions, description: Bonus points to order points and back. }
  - { name: remittances, description: Turning money into points. }
  - { name: payouts, description: Paying approved withdrawals through the bank. }
  - { name: grants, description: Points that the company gives or takes back. }
  - { name: walletSettings, description: 'The limits, fees and currencies.' }
  - { name: awards, description: 'What a member has earned, and why.' }
  - { name: plans, description: 'The compensation plan, its draft and its versions.' }
  - { name: close, description: The daily close. }
  - { name: feedback, description: "Members' problems and suggestions, and the replies." }
  - { name: clients, description: The apps that may sign calls. }

# The built-in administrator holds `admin.*` and `common.*`; a member holds all but `admin.*`.
x-permissions:
  common.session: Read one's own profile, menu and dictionaries, and sign out.
  notice.read: Read one's own notices.
  dashboard.read: See what needs one's attention, and one's recent results.
  bulletin.read: Read the bulletins that are on show.
  admin.bulletin.manage: Write, publish and withdraw bulletins.
  admin.email.manage: See the emails of notices that failed, and resend or dismiss them.
  wallet.read: Read the movements of one's own points.
  collectionAccount.manage: Keep one's own collection accounts.
  withdrawal.read: Read one's own withdrawals.
  withdrawal.apply: Apply for a withdrawal, and cancel a pending one.
  admin.withdrawal.decide: Approve and reject withdrawals.
  admin.log.read: Read the log of who did what.
  admin.audit.run: Recompute every balance and invariant.
  admin.backup.download: Download the whole database, with every secret in it.
  common.file: Upload private files, and read and delete one's own.
  admin.file.read: Open anyone's private file, given its address.
  admin.media.manage: Keep the media library, whose files are public.
  common.demo: Make the demo calls.
  common.export: Export the lists that one may read.
  common.report: Open the reports whose operations one may call.
  admin.page.manage: Edit, preview and publish pages.
  admin.menu.manage: Change the menu.
  admin.dictionary.manage: Change dictionaries.
  admin.member.read: Read every member's record, team and points.
  admin.member.edit: Correct a member's name and identity, and create the first member.
  admin.member.standing: Change a member's level or place, and freeze her.
  admin.member.access: Change a member's phone and email, and reset her passwords.
  admin.staff.manage: Keep staff accounts and roles, within one's own permissions.
  admin.company.manage: Change the company's settings and the agreement.
  security.manage: Change one's own transaction password, phone and email.
  signIn.confirm: Let a browser into one's own account by its QR code.
  admin.outbox.read: Read the messages that a demo would have sent.
  common.account: See one's own account, and change one's name.
  profile.manage: Keep one's own ID details and push settings.
  member.register: Register and invite members.
  registration.read: See whom one registered, and look up members of one's team.
  center.apply: Apply to be a service center.
  team.read: See one's own team.
  admin.member.import: Import members, with their opening balances and plan state.
  shop.browse: See the goods on sale.
  cart.manage: Keep one's own cart.
  address.manage: Keep one's own delivery addresses.
  common.place: Look up cities, districts and postcodes.
  admin.product.manage: Keep products, packages and categories.
  admin.stock.manage: See and adjust stock.
  admin.freight.manage: Set the standard freight.
  order.place: Place and pay orders.
  order.manage: List, cancel, confirm and hide one's own orders.
  order.refund: Apply for the refund of one's own orders.
  upgrade.apply: Apply for an upgrade.
  common.order: Open one's own orders, or with admin.order.read anybody's.
  admin.order.read: Read every member's orders.
  admin.order.ship: Ship orders, enter their tracking, and restock returned goods.
  admin.mall.settings: Change the refund window and the mall's other settings.
  application.cancel: Cancel one's own pending applications.
  admin.approval.decide: Open the approval inbox. Each kind in it needs its own permission too.
  admin.remittance.decide: Approve and reject remittances.
  admin.upgrade.decide: Approve and reject upgrades.
  admin.serviceCenter.decide: Approve and reject applications to be a service center.
  admin.refund.decide: Approve and reject refunds.
  transfer.send: Look up a recipient, and transfer points to her.
  conversion.make: Convert between bonus and order points.
  remittance.report: Report a bank transfer to the company.
  admin.payout.manage: Make payout batches, and mark them paid or failed.
  admin.grant.manage: Grant and correct points, and confirm another administrator's grant.
  admin.wallet.configure: Change the wallet's rules and currencies.
  common.award: Read one's own awards, or with admin.member.read or admin.report.read anybody's.
  common.plan: Read the compensation plan.
  admin.plan.edit: Change and try the plan's draft, and read every version.
  admin.plan.publish: Publish the plan's draft.
  admin.close.read: See the closed days, and preview the next.
  admin.close.run: Start the daily close.
  report.read: Read the reports of one's own figures.
  admin.report.read: Read the reports of the company and of any member, and the awards behind them.
  admin.report.configure: Change the threshold for form CP58.
  feedback.send: Send feedback, and read the replies to one's own.
  admin.feedback.manage: Read every member's feedback, reply to it and close it.
  admin.client.manage: Keep the apps that may sign calls.

paths:
  /token:
    $ref: auth.yaml#/createToken
  /app/userAppService/json/doCheckLogin.do:
    $ref: auth.yaml#/signIn
  /app/userAppService/doLogout.do:
    $ref: auth.yaml#/signOut
  /app/userAppService/getUserBaseInfo.do:
    $ref: auth.yaml#/getUserBaseInfo

  /system/menu/my/1.6.1:
    $ref: system.yaml#/getMyMenu
  /system/dic/get:
    $ref: system.yaml#/getDictionary
  /system/dic/list:
    $ref: system.yaml#/listDictionaries
  /system/dic/tree:
    $ref: system.yaml#/getDictionaryTree
  /app/sysLogService/getDataList.do:
    $ref: oversight.yaml#/listLog
  /app/auditService/run.do:
    $ref: oversight.yaml#/runAudit
  /app/backupService/download.do:
    $ref: backup.yaml#/downloadBackup

  /app/noticeService/getDataList.do:
    $ref: notices.yaml#/listNotices
  /app/noticeService/updateReadStatus.do:
    $ref: notices.yaml#/markNoticesRead
  /app/bulletinApiService/getNewList.do:
    $ref: bulletins/reading.yaml#/listBulletins
  /app/bulletinApiService/getBean.do:
    $ref: bulletins/reading.yaml#/getBulletin
  /app/bulletinApiService/updateReadStatus.do:
    $ref: bulletins/reading.yaml#/markBulletinsRead
  /app/badgeService/getCounts.do:
    $ref: badges.yaml#/getBadges
  /admin/bulletinService/getDataList.do:
    $ref: bulletins/editor.yaml#/listAllBulletins
  /admin/bulletinService/getBean.do:
    $ref: bulletins/editor.yaml#/getBulletinForm
  /admin/bulletinService/preview.do:
    $ref: bulletins/editor.yaml#/previewBulletin
  /admin/bulletinService/save.do:
    $ref: bulletins/editor.yaml#/saveBulletin
  /admin/bulletinService/publish.do:
    $ref: bulletins/editor.yaml#/publishBulletin
  /admin/bulletinService/withdraw.do:
    $ref: bulletins/editor.yaml#/withdrawBulletin
  /admin/bulletinService/delete.do:
    $ref: bulletins/editor.yaml#/deleteBulletin
  /admin/failedEmailService/getDataList.do:
    $ref: noticeEmails.yaml#/listFailedEmails
  /admin/failedEmailService/resend.do:
    $ref: noticeEmails.yaml#/resendEmails
  /admin/failedEmailService/dismiss.do:
    $ref: noticeEmails.yaml#/dismissEmails

  /app/bankinfoService/getDataList.do:
    $ref: wallet/collectionAccounts.yaml#/listCollectionAccounts
  /app/bankinfoService/addBean.do:
    $ref: wallet/collectionAccounts.yaml#/getCollectionAccountTerms
  /app/bankinfoService/save.do:
    $ref: wallet/collectionAccounts.yaml#/addCollectionAccount
  /app/bankinfoService/getBean.do:
    $ref: wallet/collectionAccounts.yaml#/getCollectionAccount
  /app/bankinfoService/update.do:
    $ref: wallet/collectionAccounts.yaml#/updateCollectionAccount
  /app/bankinfoService/delete.do:
    $ref: wallet/collectionAccounts.yaml#/deleteCollectionAccount

  /app/applyPayApiService/add.do:
    $ref: wallet/withdrawals.yaml#/getWithdrawalTerms
  /app/applyPayApiService/save.do:
    $ref: wallet/withdrawals.yaml#/applyForWithdrawal
  /app/applyPayApiService/getDataList.do:
    $ref: wallet/withdrawals.yaml#/listWithdrawals
  /app/applyPayApiService/viewDetail.do:
    $ref: wallet/withdrawals.yaml#/getWithdrawal

  /app/rewardLogService/getQueryCondition.do:
    $ref: wallet/movements.yaml#/getMovementFilters
  /app/rewardLogService/getDataList.do:
    $ref: wallet/movements.yaml#/listMovements

  /upload:
    $ref: files.yaml#/uploadImage
  /uploadFile:
    $ref: files.yaml#/uploadFile
  /file/menu:
    $ref: files.yaml#/getFileFolders
  /file/list:
    $ref: files.yaml#/listFiles
  /file/delete:
    $ref: files.yaml#/deleteFiles
  /file/private/{key}:
    $ref: files.yaml#/getPrivateFile
  /file/public/{key}:
    $ref: files.yaml#/getPublicFile

  /demo/ver:
    $ref: demo.yaml#/getDemoVersion
  /demo/page:
    $ref: demo.yaml#/listDemoProducts
  /demo/product:
    $ref: demo.yaml#/getDemoProduct
  /demo/list:
    $ref: demo.yaml#/listDemoCategories
  /demo/menu:
    $ref: demo.yaml#/getDemoMenu
  /demo/status:
    $ref: demo.yaml#/getDemoStatus
  /demo/post:
    $ref: demo.yaml#/echo
  /demo/checkName:
    $ref: demo.yaml#/checkDemoName
  /demo/sendCode:
    $ref: demo.yaml#/sendDemoCode
  /demo/download:
    $ref: demo.yaml#/downloadDemoPrices
  /demo/sales:
    $ref: demo.yaml#/getDemoSales

  /fileExport:
    $ref: exports.yaml#/exportList

  /core/reportCoreService/create:
    $ref: reports.yaml#/getReport
  /core/reportCoreService/query:
    $ref: reports.yaml#/queryReport
  /core/reportCoreService/export:
    $ref: reports.yaml#/exportReport

  /app/studioService/getPageList.do:
    $ref: studio/pages.yaml#/listPages
  /app/studioService/getOperations.do:
    $ref: studio/pages.yaml#/getStartingPoints
  /app/studioService/createPage.do:
    $ref: studio/pages.yaml#/createPage
  /app/studioService/publishPage.do:
    $ref: studio/pages.yaml#/publishPage
  /app/studioService/discardDraft.do:
    $ref: studio/pages.yaml#/discardPageDraft
  /app/studioService/resetPage.do:
    $ref: studio/pages.yaml#/resetPage
  /app/studioService/getPage.do:
    $ref: studio/editor.yaml#/getPageDraft
  /app/studioService/checkPage.do:
    $ref: studio/editor.yaml#/checkPage
  /app/studioService/saveDraft.do:
    $ref: studio/editor.yaml#/savePageDraft
  /app/studioService/getVocabulary.do:
    $ref: studio/editor.yaml#/getPageVocabulary
  /app/studioService/mockCall.do:
    $ref: studio/preview.yaml#/mockCall
  /app/studioService/getVersionList.do:
    $ref: studio/history.yaml#/listPageVersions
  /app/studioService/compareVersions.do:
    $ref: studio/history.yaml#/comparePageVersions
  /app/studioService/rollBack.do:
    $ref: studio/history.yaml#/rollBackPage
  /app/sysMenuService/getMenuList.do:
    $ref: studio/menu.yaml#/getMenuList
  /app/sysMenuService/add.do:
    $ref: studio/menu.yaml#/getMenuTerms
  /app/sysMenuService/save.do:
    $ref: studio/menu.yaml#/saveMenuItem
  /app/sysMenuService/move.do:
    $ref: studio/menu.yaml#/moveMenuItem
  /app/sysMenuService/delete.do:
    $ref: studio/menu.yaml#/deleteMenuItem
  /app/sysMenuService/reset.do:
    $ref: studio/menu.yaml#/resetMenu
  /app/sysDictionaryService/getDataList.do:
    $ref: studio/dictionaries.yaml#/listDictionariesToEdit
  /app/sysDictionaryService/save.do:
    $ref: studio/dictionaries.yaml#/saveDictionary
  /app/sysDictionaryService/delete.do:
    $ref: studio/dictionaries.yaml#/deleteDictionary
  /app/sysDictionaryService/getValueList.do:
    $ref: studio/dictionaries.yaml#/listDictionaryValues
  /app/sysDictionaryService/saveValue.do:
    $ref: studio/dictionaries.yaml#/saveDictionaryValue
  /app/sysDictionaryService/deleteValue.do:
    $ref: studio/dictionaries.yaml#/deleteDictionaryValue
  /app/sysDictionaryService/resetValue.do:
    $ref: studio/dictionaries.yaml#/resetDictionaryValue

  /app/memberAdminService/getDataList.do:
    $ref: people/members.yaml#/searchMembers
  /app/memberAdminService/init.do:
    $ref: people/members.yaml#/getMemberTerms
  /app/memberAdminService/viewDetail.do:
    $ref: people/members.yaml#/getMemberRecord
  /app/memberAdminService/getHistory.do:
    $ref: people/members.yaml#/listMemberHistory
  /app/memberAdminService/getMovements.do:
    $ref: people/members.yaml#/listMemberMovements
  /app/memberAdminService/saveFirst.do:
    $ref: people/changes.yaml#/addFirstMember
  /app/memberAdminService/update.do:
    $ref: people/changes.yaml#/editMember
  /app/memberAdminService/updateLevel.do:
    $ref: people/changes.yaml#/setMemberLevel
  /app/memberAdminService/updateStatus.do:
    $ref: people/changes.yaml#/setMemberStatus
  /app/memberAdminService/move.do:
    $ref: people/changes.yaml#/moveMember
  /app/memberAdminService/updateContact.do:
    $ref: people/changes.yaml#/setMemberContact
  /app/memberAdminService/resetPassword.do:
    $ref: people/changes.yaml#/resetMemberPassword
  /app/staffService/getDataList.do:
    $ref: people/staff.yaml#/listStaff
  /app/staffService/add.do:
    $ref: people/staff.yaml#/getStaffTerms
  /app/staffService/save.do:
    $ref: people/staff.yaml#/addStaff
  /app/staffService/update.do:
    $ref: people/staff.yaml#/updateStaff
  /app/staffService/resetPassword.do:
    $ref: people/staff.yaml#/resetStaffPassword
  /app/staffService/resetSecondFactor.do:
    $ref: people/staff.yaml#/resetStaffSecondFactor
  /app/roleService/getDataList.do:
    $ref: people/staff.yaml#/listRoles
  /app/roleService/save.do:
    $ref: people/staff.yaml#/addRole
  /app/roleService/update.do:
    $ref: people/staff.yaml#/updateRole
  /app/roleService/delete.do:
    $ref: people/staff.yaml#/deleteRole
  /app/companyService/getBean.do:
    $ref: people/company.yaml#/getCompany
  /app/companyService/update.do:
    $ref: people/company.yaml#/saveCompany
  /app/companyService/getAgreement.do:
    $ref: people/company.yaml#/getAgreement
  /app/companyService/updateAgreement.do:
    $ref: people/company.yaml#/saveAgreement

  /app/siteService/getSiteInfo.do:
    $ref: auth/signIn.yaml#/getSiteInfo
  /app/imageCheckCodeService/produceCheckCode.do:
    $ref: auth/signIn.yaml#/getImageCode
  /app/userAppService/doMobileLogin.do:
    $ref: auth/signIn.yaml#/signInByMobile
  /app/userAppService/doAuthLoginOtherAccount.do:
    $ref: auth/signIn.yaml#/switchAccount
  /app/qrLoginService/getQrCode.do:
    $ref: auth/qr.yaml#/showQrCode
  /app/qrLoginService/doLogin.do:
    $ref: auth/qr.yaml#/signInByQr
  /app/qrLoginService/getDetail.do:
    $ref: auth/qr.yaml#/getQrRequest
  /app/qrLoginService/confirm.do:
    $ref: auth/qr.yaml#/confirmQrSignIn
  /app/qrLoginService/decline.do:
    $ref: auth/qr.yaml#/declineQrSignIn
  /app/userAppService/updatePassword.do:
    $ref: auth/passwords.yaml#/changePassword
  /app/userAppService/updateTransactionPassword.do:
    $ref: auth/passwords.yaml#/changeTransactionPassword
  /app/userAppService/doForgetPassword.do:
    $ref: auth/passwords.yaml#/resetPassword
  /app/userAppService/getSecurityInfo.do:
    $ref: auth/sessions.yaml#/getSecurity
  /app/sessionService/getDataList.do:
    $ref: auth/sessions.yaml#/listSessions
  /app/sessionService/delete.do:
    $ref: auth/sessions.yaml#/endSession
  /app/sessionService/deleteOthers.do:
    $ref: auth/sessions.yaml#/endOtherSessions
  /app/userAppService/sendContactCheckCode.do:
    $ref: auth/codes.yaml#/sendContactCode
  /app/userAppService/updatePhone.do:
    $ref: auth/codes.yaml#/changePhone
  /app/userAppService/updateEmail.do:
    $ref: auth/codes.yaml#/changeEmail
  /system/outbox/list:
    $ref: auth/codes.yaml#/listOutbox
  /app/userAppService/sendRegisterCheckCode.do:
    $ref: auth/codes.yaml#/sendCheckCode

  /app/customerApiService/goRegister.do:
    $ref: members/registration.yaml#/getRegistrationTerms
  /app/customerApiService/produceMemberNo.do:
    $ref: members/registration.yaml#/reserveMemberNo
  /app/customerApiService/generateParentMember.do:
    $ref: members/registration.yaml#/suggestPlace
  /app/customerApiService/changePosition.do:
    $ref: members/registration.yaml#/findOuterPlace
  /app/customerApiService/validateParentMember.do:
    $ref: members/registration.yaml#/checkPlacement
  /app/customerApiService/save.do:
    $ref: members/registration.yaml#/registerMember
  /app/customerApiService/queryMyRegisterMemberList.do:
    $ref: members/registration.yaml#/listRegistrations
  /app/customerApiService/viewDetail.do:
    $ref: members/registration.yaml#/getMembership
  /app/customerApiService/validateMember.do:
    $ref: members/registration.yaml#/validateMember
  /app/customerApiService/getAccount.do:
    $ref: members/account.yaml#/getOwnAccount
  /app/customerApiService/update.do:
    $ref: members/account.yaml#/updateOwnAccount
  /app/customerApiService/updateIdentity.do:
    $ref: members/account.yaml#/updateOwnIdentity
  /app/customerApiService/updateEnterpriseStatus.do:
    $ref: members/account.yaml#/setCompanyFlag
  /app/customerApiService/getPushSettings.do:
    $ref: members/account.yaml#/getPushSettings
  /app/customerApiService/savePushSettings.do:
    $ref: members/account.yaml#/savePushSettings
  /app/invitationService/getInvitations.do:
    $ref: members/invitations.yaml#/getInvitations
  /app/invitationService/renew.do:
    $ref: members/invitations.yaml#/renewInvitations
  /app/invitationService/check.do:
    $ref: members/invitations.yaml#/checkInvitation
  /app/invitationService/goRegister.do:
    $ref: members/invitations.yaml#/getSignUpTerms
  /app/invitationService/doRegister.do:
    $ref: members/invitations.yaml#/signUp
  /app/applyOrderCenterService/add.do:
    $ref: members/centers.yaml#/getCenterTerms
  /app/applyOrderCenterService/save.do:
    $ref: members/centers.yaml#/applyForCenter
  /app/applyOrderCenterService/getDataList.do:
    $ref: members/centers.yaml#/listCenterApplications
  /app/applyOrderCenterService/delete.do:
    $ref: members/centers.yaml#/withdrawCenterApplication

  /app/conectChartService/showMemberChart.do:
    $ref: team/own.yaml#/getPlacementChart
  /app/customerApiService/getTeamTreeStruct.do:
    $ref: team/own.yaml#/getSponsorChart
  /app/customerApiService/getTeamList.do:
    $ref: team/own.yaml#/listTeam
  /app/customerQueryService/initQuery.do:
    $ref: team/own.yaml#/getTeamSummary
  /app/customerQueryService/queryResult.do:
    $ref: team/own.yaml#/getTeamGrowth
  /admin/teamService/showMemberChart.do:
    $ref: team/any.yaml#/getAnyPlacementChart
  /admin/teamService/getTeamTreeStruct.do:
    $ref: team/any.yaml#/getAnySponsorChart
  /admin/teamService/getTeamList.do:
    $ref: team/any.yaml#/listAnyTeam
  /admin/teamService/initQuery.do:
    $ref: team/any.yaml#/getAnyTeamSummary

  /fileImport:
    $ref: imports/members.yaml#/uploadImport
  /app/importService/getTemplate.do:
    $ref: imports/members.yaml#/getImportTemplate
  /app/importService/getDataList.do:
    $ref: imports/members.yaml#/listImports
  /app/importService/viewDetail.do:
    $ref: imports/members.yaml#/getImport
  /app/importService/getProblems.do:
    $ref: imports/members.yaml#/listImportProblems
  /app/importService/confirm.do:
    $ref: imports/members.yaml#/confirmImport
  /app/importService/delete.do:
    $ref: imports/members.yaml#/discardImport

  /app/deliveryAddressService/getDataList.do:
    $ref: shop/addresses.yaml#/listAddresses
  /app/deliveryAddressService/add.do:
    $ref: shop/addresses.yaml#/getAddressTerms
  /app/deliveryAddressService/save.do:
    $ref: shop/addresses.yaml#/addAddress
  /app/deliveryAddressService/lookup.do:
    $ref: shop/addresses.yaml#/getAddress
  /app/deliveryAddressService/update.do:
    $ref: shop/addresses.yaml#/updateAddress
  /app/deliveryAddressService/setDefault.do:
    $ref: shop/addresses.yaml#/setDefaultAddress
  /app/deliveryAddressService/delete.do:
    $ref: shop/addresses.yaml#/deleteAddress
  /app/placeService/getCities.do:
    $ref: shop/addresses.yaml#/listCities
  /app/placeService/getDistricts.do:
    $ref: shop/addresses.yaml#/listDistricts
  /app/placeService/checkPostcode.do:
    $ref: shop/addresses.yaml#/checkPostcode
  /app/homeApiService/getHomeData.do:
    $ref: shop/goods.yaml#/getShopHome
  /app/goodsService/getGoodsList.do:
    $ref: shop/goods.yaml#/listGoods
  /app/goodsService/getGoodsDetail.do:
    $ref: shop/goods.yaml#/getGoods
  /app/shoppingService/getShoppingCartRecords.do:
    $ref: shop/cart.yaml#/getCart
  /app/shoppingService/getDataList.do:
    $ref: shop/cart.yaml#/listCartLines
  /app/shoppingCartService/add.do:
    $ref: shop/cart.yaml#/getCartTerms
  /app/shoppingCartService/save.do:
    $ref: shop/cart.yaml#/addToCart
  /app/shoppingCartService/update.do:
    $ref: shop/cart.yaml#/updateCartLine
  /app/shoppingCartService/select.do:
    $ref: shop/cart.yaml#/selectCartLines
  /app/shoppingCartService/delete.do:
    $ref: shop/cart.yaml#/deleteCartLines
  /app/productService/getDataList.do:
    $ref: shop/products.yaml#/listProducts
  /app/productService/lookup.do:
    $ref: shop/products.yaml#/getProduct
  /app/productService/save.do:
    $ref: shop/products.yaml#/saveProduct
  /app/productService/setOnSale.do:
    $ref: shop/products.yaml#/setProductOnSale
  /app/productService/delete.do:
    $ref: shop/products.yaml#/deleteProduct
  /app/categoryService/getDataList.do:
    $ref: shop/products.yaml#/listCategories
  /app/categoryService/save.do:
    $ref: shop/products.yaml#/saveCategory
  /app/categoryService/delete.do:
    $ref: shop/products.yaml#/deleteCategory
  /app/freightService/lookup.do:
    $ref: shop/products.yaml#/getFreight
  /app/freightService/save.do:
    $ref: shop/products.yaml#/saveFreight
  /app/stockService/getDataList.do:
    $ref: shop/stock.yaml#/listStock
  /app/stockService/lookup.do:
    $ref: shop/stock.yaml#/getStock
  /app/stockService/adjust.do:
    $ref: shop/stock.yaml#/adjustStock
  /app/stockService/getMovementList.do:
    $ref: shop/stock.yaml#/listStockMovements

  /app/settleOrderService/goSettle.do:
    $ref: orders/settlement.yaml#/getSettlement
  /app/settleOrderService/checkTraderPassword.do:
    $ref: orders/settlement.yaml#/checkTransactionPassword
  /app/settleOrderService/save.do:
    $ref: orders/settlement.yaml#/placeOrder
  /app/payService/doGeneratePayOrder.do:
    $ref: orders/settlement.yaml#/getPayOrder
  /app/payService/confirmPay.do:
    $ref: orders/settlement.yaml#/payOrder
  /app/settleOrderService/applyUpgrade.do:
    $ref: orders/upgrades.yaml#/getUpgradeTerms
  /app/settleOrderService/saveApplyUpgrade.do:
    $ref: orders/upgrades.yaml#/applyForUpgrade
  /app/orderPlusService/getDataList.do:
    $ref: orders/orders.yaml#/listOrders
  /app/orderPlusService/lookup.do:
    $ref: orders/orders.yaml#/getOrder
  /app/orderPlusService/cancel.do:
    $ref: orders/orders.yaml#/cancelOrder
  /app/orderPlusService/delete.do:
    $ref: orders/orders.yaml#/deleteOrder
  /app/orderPlusService/applyRefund.do:
    $ref: orders/orders.yaml#/applyForRefund
  /app/deliveryService/confirmReceivedGoods.do:
    $ref: orders/orders.yaml#/confirmReceipt
  /app/deliveryService/getExpressTrack.do:
    $ref: orders/orders.yaml#/getTracking
  /app/orderAdminService/getDataList.do:
    $ref: orders/administration.yaml#/listAllOrders
  /app/orderAdminService/ship.do:
    $ref: orders/administration.yaml#/shipOrder
  /app/orderAdminService/updateShipment.do:
    $ref: orders/administration.yaml#/correctShipment
  /app/orderAdminService/addTrack.do:
    $ref: orders/administration.yaml#/addTrackingEvent
  /app/orderAdminService/deleteTrack.do:
    $ref: orders/administration.yaml#/removeTrackingEvent
  /app/orderAdminService/restock.do:
    $ref: orders/administration.yaml#/restockOrder
  /app/orderAdminService/importShipments.do:
    $ref: orders/administration.yaml#/importShipments
  /app/orderAdminService/shipmentTemplate.do:
    $ref: orders/administration.yaml#/downloadShipmentTemplate
  /app/mallSettingService/getBean.do:
    $ref: orders/administration.yaml#/getMallSettings
  /app/mallSettingService/update.do:
    $ref: orders/administration.yaml#/changeMallSettings

  /app/approvalService/getDataList.do:
    $ref: wallet/approvals.yaml#/listApplications
  /app/approvalService/viewDetail.do:
    $ref: wallet/approvals.yaml#/getApplication
  /app/approvalService/approve.do:
    $ref: wallet/approvals.yaml#/approveApplication
  /app/approvalService/reject.do:
    $ref: wallet/approvals.yaml#/rejectApplication
  /app/approvalService/viewSelection.do:
    $ref: wallet/approvals.yaml#/getApplicationSelection
  /app/approvalService/approveMany.do:
    $ref: wallet/approvals.yaml#/approveApplications
  /app/approvalService/rejectMany.do:
    $ref: wallet/approvals.yaml#/rejectApplications
  /app/applicationService/viewDetail.do:
    $ref: wallet/approvals.yaml#/getOwnApplication
  /app/applicationService/cancel.do:
    $ref: wallet/approvals.yaml#/cancelApplication
  /app/rewardLogService/getWallet.do:
    $ref: wallet/movements.yaml#/getWallet
  /app/transferPointsApiService/add.do:
    $ref: wallet/transfers.yaml#/getTransferTerms
  /app/transferPointsApiService/save.do:
    $ref: wallet/transfers.yaml#/sendTransfer
  /app/transferPointsApiService/getDataList.do:
    $ref: wallet/transfers.yaml#/listTransfersOut
  /app/transferPointsApiService/json/getTranInDataList.do:
    $ref: wallet/transfers.yaml#/listTransfersIn
  /app/custBaseService/getCustInfo.do:
    $ref: wallet/transfers.yaml#/getRecipient
  /app/switchPointsApiService/add.do:
    $ref: wallet/conversions.yaml#/getConversionTerms
  /app/switchPointsApiService/save.do:
    $ref: wallet/conversions.yaml#/convertPoints
  /app/switchPointsApiService/getDataList.do:
    $ref: wallet/conversions.yaml#/listConversions
  /app/remittanceService/add.do:
    $ref: wallet/remittances.yaml#/getRemittanceTerms
  /app/remittanceService/save.do:
    $ref: wallet/remittances.yaml#/reportRemittance
  /app/remittanceService/getDataList.do:
    $ref: wallet/remittances.yaml#/listRemittances
  /app/payoutBatchService/add.do:
    $ref: wallet/payouts.yaml#/getNextPayoutBatch
  /app/payoutBatchService/save.do:
    $ref: wallet/payouts.yaml#/createPayoutBatch
  /app/payoutBatchService/getDataList.do:
    $ref: wallet/payouts.yaml#/listPayoutBatches
  /app/payoutBatchService/viewDetail.do:
    $ref: wallet/payouts.yaml#/getPayoutBatch
  /app/payoutBatchService/download.do:
    $ref: wallet/payouts.yaml#/downloadPayoutBatch
  /app/payoutBatchService/markPaid.do:
    $ref: wallet/payouts.yaml#/markPayoutBatchPaid
  /app/payoutBatchService/markFailed.do:
    $ref: wallet/payouts.yaml#/markPayoutBatchFailed
  /app/payoutService/getDataList.do:
    $ref: wallet/payouts.yaml#/listPayouts
  /app/payoutService/viewDetail.do:
    $ref: wallet/payouts.yaml#/getPayout
  /app/payoutService/markFailed.do:
    $ref: wallet/payouts.yaml#/markPayoutFailed
  /app/grantService/add.do:
    $ref: wallet/grants.yaml#/getGrantTerms
  /app/grantService/save.do:
    $ref: wallet/grants.yaml#/requestGrant
  /app/grantService/getDataList.do:
    $ref: wallet/grants.yaml#/listGrants
  /app/grantService/viewDetail.do:
    $ref: wallet/grants.yaml#/getGrant
  /app/grantService/confirm.do:
    $ref: wallet/grants.yaml#/confirmGrant
  /app/grantService/decline.do:
    $ref: wallet/grants.yaml#/declineGrant
  /app/walletRuleService/getBean.do:
    $ref: wallet/settings.yaml#/getWalletRules
  /app/walletRuleService/update.do:
    $ref: wallet/settings.yaml#/saveWalletRules
  /app/currencyService/getDataList.do:
    $ref: wallet/settings.yaml#/listCurrencies
  /app/currencyService/save.do:
    $ref: wallet/settings.yaml#/addCurrency
  /app/currencyService/update.do:
    $ref: wallet/settings.yaml#/updateCurrency
  /app/currencyService/delete.do:
    $ref: wallet/settings.yaml#/deleteCurrency

  /app/awardService/getStanding.do:
    $ref: awards/earned.yaml#/getAwardStanding
  /app/awardService/getDayList.do:
    $ref: awards/earned.yaml#/listAwardDays
  /app/awardService/getDay.do:
    $ref: awards/earned.yaml#/getAwardDay
  /app/awardService/getLineList.do:
    $ref: awards/earned.yaml#/listAwardLines
  /app/planService/getPlan.do:
    $ref: awards/plans.yaml#/getPlan
  /admin/planService/getVersionList.do:
    $ref: awards/plans.yaml#/listPlanVersions
  /admin/planService/getDraft.do:
    $ref: awards/plans.yaml#/getPlanDraft
  /admin/planService/saveDraft.do:
    $ref: awards/plans.yaml#/savePlanDraft
  /admin/planService/discardDraft.do:
    $ref: awards/plans.yaml#/discardPlanDraft
  /admin/planService/restoreVersion.do:
    $ref: awards/plans.yaml#/restorePlanVersion
  /admin/planService/tryDraft.do:
    $ref: awards/plans.yaml#/tryPlanDraft
  /admin/planService/publishDraft.do:
    $ref: awards/plans.yaml#/publishPlanDraft
  /admin/closeService/getStatus.do:
    $ref: awards/close.yaml#/getCloseStatus
  /admin/closeService/preview.do:
    $ref: awards/close.yaml#/previewNextClose
  /admin/closeService/start.do:
    $ref: awards/close.yaml#/startClose
  /admin/closeService/getDataList.do:
    $ref: awards/close.yaml#/listCloses

  /app/dashboardService/getAttention.do:
    $ref: dashboard.yaml#/getAttention
  /app/dashboardService/getOwnResults.do:
    $ref: dashboard.yaml#/getOwnResults
  /admin/dashboardService/getWaitingWork.do:
    $ref: dashboard.yaml#/getWaitingWork
  /admin/dashboardService/getCompanyResults.do:
    $ref: dashboard.yaml#/getCompanyResults
  /admin/dashboardService/getPointsOutstanding.do:
    $ref: dashboard.yaml#/getPointsOutstanding

  /app/fmOrderStatService/init.do:
    $ref: reports/starts.yaml#/initPerformanceReport
  /app/fmOrderStatService/getDataList.do:
    $ref: reports/figures.yaml#/getPerformanceReport
  /app/fmRewardStatService/init.do:
    $ref: reports/starts.yaml#/initIncomeReport
  /app/fmRewardStatService/getDataList.do:
    $ref: reports/figures.yaml#/getIncomeReport
  /app/fmRewardStatService/exportExcel.do:
    $ref: reports/workbooks.yaml#/exportIncomeReport
  /app/dayRewardStatService/init.do:
    $ref: reports/starts.yaml#/initDailyIncomeReport
  /app/dayRewardStatService/getDataList.do:
    $ref: reports/figures.yaml#/getDailyIncomeReport
  /app/chartAnalysisService/init.do:
    $ref: reports/starts.yaml#/initAnalysisReport
  /app/chartAnalysisService/getDataList.do:
    $ref: reports/figures.yaml#/getAnalysisReport
  /app/rankingStatService/init.do:
    $ref: reports/starts.yaml#/initRankingReport
  /app/rankingStatService/getDataList.do:
    $ref: reports/figures.yaml#/getRankingReport
  /app/countryStatService/init.do:
    $ref: reports/starts.yaml#/initRegionReport
  /app/countryStatService/getDataList.do:
    $ref: reports/figures.yaml#/getRegionReport
  /app/countryStatService/exportExcel.do:
    $ref: reports/workbooks.yaml#/exportRegionReport
  /app/everydayTaxService/init.do:
    $ref: reports/starts.yaml#/initTaxReport
  /app/everydayTaxService/getDataList.do:
    $ref: reports/figures.yaml#/getTaxReport
  /app/welfareAwardsBillService/init.do:
    $ref: reports/starts.yaml#/initWelfareReport
  /app/welfareAwardsBillService/getDataList.do:
    $ref: reports/figures.yaml#/getWelfareReport
  /app/yearIncomeReportService/init.do:
    $ref: reports/starts.yaml#/initYearlyIncomeReport
  /app/yearIncomeReportService/getDataList.do:
    $ref: reports/figures.yaml#/getYearlyIncomeReport
  /app/yearIncomeReportService/exportExcel.do:
    $ref: reports/workbooks.yaml#/exportYearlyIncomeReport
  /app/welfareAwardsBillService/getAwardList.do:
    $ref: reports/statements.yaml#/listWelfareAwards
  /app/yearIncomeReportService/getStatement.do:
    $ref: reports/statements.yaml#/getYearStatement
  /admin/reportService/getReportableList.do:
    $ref: reports/statements.yaml#/listReportableMembers
  /admin/reportService/getEarnerList.do:
    $ref: reports/statements.yaml#/listDayEarners
  /admin/reportService/getSettings.do:
    $ref: reports/statements.yaml#/getReportSettings
  /admin/reportService/saveSettings.do:
    $ref: reports/statements.yaml#/saveReportSettings

  /app/feedbackService/add.do:
    $ref: feedback.yaml#/getFeedbackTerms
  /app/feedbackService/save.do:
    $ref: feedback.yaml#/sendFeedback
  /app/feedbackService/getDataList.do:
    $ref: feedback.yaml#/listOwnFeedback
  /app/feedbackService/withdraw.do:
    $ref: feedback.yaml#/withdrawFeedback
  /app/feedbackService/getInbox.do:
    $ref: feedback.yaml#/listFeedback
  /app/feedbackService/reply.do:
    $ref: feedback.yaml#/replyToFeedback
  /app/feedbackService/close.do:
    $ref: feedback.yaml#/closeFeedback

  /app/clientService/getDataList.do:
    $ref: clients.yaml#/listClients
  /app/clientService/save.do:
    $ref: clients.yaml#/addClient
  /app/clientService/rename.do:
    $ref: clients.yaml#/renameClient
  /app/clientService/renewSecret.do:
    $ref: clients.yaml#/renewClientSecret
  /app/clientService/setEnabled.do:
    $ref: clients.yaml#/setClientEnabled
  /app/clientService/delete.do:
    $ref: clients.yaml#/deleteClient

components:
  securitySchemes:
    session:
      type: http
      scheme: bearer
      description: A session key. One from the browser's sign-in also needs its cookie.
