# Lookups for selects and labels. Each is `value: text key`, or `value: {label, tone, children}`.

pointKind:
  bonus: pointKind.bonus
  order: pointKind.order
  shopping: pointKind.shopping
  consumption: pointKind.consumption
  repeat: pointKind.repeat
  declaration: pointKind.declaration
  voucher: pointKind.voucher
  advertising: pointKind.advertising

movementCause:
  grant: { label: movementCause.grant, tone: success }
  withdrawal: { label: movementCause.withdrawal, tone: info }
  withdrawalReturned: { label: movementCause.withdrawalReturned, tone: neutral }
  opening: { label: movementCause.opening, tone: success }
  purchase: { label: movementCause.purchase, tone: info }
  refund: { label: movementCause.refund, tone: success }
  bundle: { label: movementCause.bundle, tone: success }
  bundleTakenBack: { label: movementCause.bundleTakenBack, tone: warning }
  upgrade: { label: movementCause.upgrade, tone: info }
  upgradeReturned: { label: movementCause.upgradeReturned, tone: neutral }
  payoutFailed: { label: movementCause.payoutFailed, tone: warning }
  transfer: { label: movementCause.transfer, tone: info }
  conversion: { label: movementCause.conversion, tone: neutral }
  remittance: { label: movementCause.remittance, tone: success }
  correction: { label: movementCause.correction, tone: warning }
  award: { label: movementCause.award, tone: success }

approvalStatus:
  pending: { label: approvalStatus.pending, tone: warning }
  approved: { label: approvalStatus.approved, tone: success }
  rejected: { label: approvalStatus.rejected, tone: danger }
  cancelled: { label: approvalStatus.cancelled, tone: neutral }

paymentMethod:
  bankTransfer: paymentMethod.bankTransfer
  eWallet: paymentMethod.eWallet

bankType:
  savings: bankType.savings
  current: bankType.current

readStatus:
  unread: { label: readStatus.unread, tone: info }
  read: { label: readStatus.read, tone: neutral }

position:
  left: position.left
  right: position.right
  third: position.third

logAction:
  signedIn: logAction.signedIn
  signInFailed: { label: logAction.signInFailed, tone: warning }
  transactionPasswordFailed: { label: logAction.transactionPasswordFailed, tone: warning }
  signedOut: logAction.signedOut
  userCreated: logAction.userCreated
  pointsGranted: { label: logAction.pointsGranted, tone: info }
  collectionAccountAdded: logAction.collectionAccountAdded
  collectionAccountChanged: logAction.collectionAccountChanged
  collectionAccountDeleted: logAction.collectionAccountDeleted
  applied: { label: logAction.applied, tone: info }
  approved: { label: logAction.approved, tone: success }
  rejected: { label: logAction.rejected, tone: danger }
  cancelled: logAction.cancelled
  filePublished: logAction.filePublished
  fileDeleted: logAction.fileDeleted
  bulletinSaved: logAction.bulletinSaved
  bulletinPublished: logAction.bulletinPublished
  bulletinWithdrawn: logAction.bulletinWithdrawn
  bulletinDeleted: logAction.bulletinDeleted
  draftSaved: logAction.draftSaved
  draftDiscarded: logAction.draftDiscarded
  pagePublished: logAction.pagePublished
  pageRolledBack: logAction.pageRolledBack
  pageReset: logAction.pageReset
  menuChanged: logAction.menuChanged
  menuReset: logAction.menuReset
  dictionaryChanged: logAction.dictionaryChanged
  memberEdited: logAction.memberEdited
  levelChanged: { label: logAction.levelChanged, tone: info }
  memberFrozen: { label: logAction.memberFrozen, tone: danger }
  memberUnfrozen: logAction.memberUnfrozen
  memberMoved: { label: logAction.memberMoved, tone: info }
  contactSetByStaff: { label: logAction.contactSetByStaff, tone: warning }
  passwordResetByStaff: { label: logAction.passwordResetByStaff, tone: warning }
  staffChanged: { label: logAction.staffChanged, tone: info }
  roleSaved: { label: logAction.roleSaved, tone: info }
  roleDeleted: logAction.roleDeleted
  companyChanged: { label: logAction.companyChanged, tone: info }
  agreementChanged: logAction.agreementChanged
  sessionsEnded: logAction.sessionsEnded
  phoneChanged: { label: logAction.phoneChanged, tone: info }
  emailChanged: { label: logAction.emailChanged, tone: info }
  secondFactorEnrolled: { label: logAction.secondFactorEnrolled, tone: info }
  passwordSet: { label: logAction.passwordSet, tone: info }
  transactionPasswordSet: { label: logAction.transactionPasswordSet, tone: info }
  secondFactorReset: { label: logAction.secondFactorReset, tone: warning }
  renamed: logAction.renamed
  identityChanged: logAction.identityChanged
  membersImported: { label: logAction.membersImported, tone: info }
  productSaved: logAction.productSaved
  productPutOnSale: logAction.productPutOnSale
  productWithdrawn: logAction.productWithdrawn
  productDeleted: logAction.productDeleted
  categorySaved: logAction.categorySaved
  categoryDeleted: logAction.categoryDeleted
  stockAdjusted: logAction.stockAdjusted
  freightChanged: logAction.freightChanged
  orderShipped: logAction.orderShipped
  shipmentCorrected: logAction.shipmentCorrected
  orderRestocked: logAction.orderRestocked
  mallSettingsChanged: logAction.mallSettingsChanged
  pointsTransferred: logAction.pointsTransferred
  pointsConverted: logAction.pointsConverted
  grantRequested: { label: logAction.grantRequested, tone: info }
  grantDeclined: logAction.grantDeclined
  payoutBatchCreated: logAction.payoutBatchCreated
  payoutBatchPaid: { label: logAction.payoutBatchPaid, tone: success }
  payoutFailed: { label: logAction.payoutFailed, tone: danger }
  walletRuleChanged: logAction.walletRuleChanged
  grantThresholdChanged: { label: logAction.grantThresholdChanged, tone: warning }
  currencySaved: logAction.currencySaved
  currencyDeleted: logAction.currencyDeleted
  planDraftSaved: logAction.planDraftSaved
  planDraftDiscarded: logAction.planDraftDiscarded
  planPublished: logAction.planPublished
  exported: logAction.exported
  payoutFileDownloaded: logAction.payoutFileDownloaded
  trackingAdded: logAction.trackingAdded
  trackingRemoved: logAction.trackingRemoved
  shipmentsImported: logAction.shipmentsImported
  importUploaded: logAction.importUploaded
  importConfirmed: logAction.importConfirmed
  importDiscarded: logAction.importDiscarded
  feedbackReplied: logAction.feedbackReplied
  feedbackClosed: logAction.feedbackClosed
  clientAdded: logAction.clientAdded
  clientChanged: logAction.clientChanged
  clientSecretRenewed: logAction.clientSecretRenewed
  clientDeleted: logAction.clientDeleted
  otherStaffAction: logAction.otherStaffAction
  closeStarted: logAction.closeStarted
  reportThresholdChanged: logAction.reportThresholdChanged
  backupDownloaded: { label: logAction.backupDownloaded, tone: warning }

auditCheck:
  postings: auditCheck.postings
  balances: auditCheck.balances
  runningBalances: auditCheck.runningBalances
  holds: auditCheck.holds
  applications: auditCheck.applications
  withdrawals: auditCheck.withdrawals
  treeLinks: auditCheck.treeLinks
  stock: auditCheck.stock
  orderPayments: auditCheck.orderPayments
  orderRefunds: auditCheck.orderRefunds
  orderStock: auditCheck.orderStock
  orderVolumes: auditCheck.orderVolumes
  payouts: auditCheck.payouts
  transfers: auditCheck.transfers
  conversions: auditCheck.conversions
  remittances: auditCheck.remittances
  grants: auditCheck.grants
  awardLines: auditCheck.awardLines
  awardPayouts: auditCheck.awardPayouts
  debts: auditCheck.debts
  fund: auditCheck.fund
  countedVolume: auditCheck.countedVolume

memberStatus:
  active: { label: memberStatus.active, tone: success }
  frozen: { label: memberStatus.frozen, tone: danger }

memberEvent:
  joined: memberEvent.joined
  moved: memberEvent.moved
  levelChanged: memberEvent.levelChanged
  frozen: memberEvent.frozen
  unfrozen: memberEvent.unfrozen

resettable:
  password: people.reset.password
  transactionPassword: fields.transactionPassword

channel:
  sms: channel.sms
  email: channel.email

passwordKind:
  signIn: passwords.signIn
  transaction: passwords.transaction
  both: passwords.both

sessionKind:
  current: { label: sessions.current, tone: success }
  other: sessions.other

idType:
  myKad: idType.myKad
  passport: idType.passport
  company: idType.company

teamPart:
  placement: teamPart.placement
  left: teamPart.left
  right: teamPart.right
  third: teamPart.third
  sponsor: teamPart.sponsor
  direct: teamPart.direct

teamMemberState:
  active: { label: teamMemberState.active, tone: success }
  frozen: { label: teamMemberState.frozen, tone: danger }

importStatus:
  checking: { label: importStatus.checking, tone: info }
  ready: { label: importStatus.ready, tone: warning }
  refused: { label: importStatus.refused, tone: danger }
  importing: { label: importStatus.importing, tone: info }
  done: { label: importStatus.done, tone: success }
  discarded: { label: importStatus.discarded, tone: neutral }

dateOrder:
  dayFirst: dateOrder.dayFirst
  monthFirst: dateOrder.monthFirst

deliveryCountry:
  MY: address.malaysia

addressMark:
  default: { label: address.default, tone: success }

packageKind:
  gold: packageKind.gold
  platinumB: packageKind.platinumB
  promotion: packageKind.promotion

goodsMark:
  soldOut: { label: goodsMark.soldOut, tone: neutral }
  special: { label: goodsMark.special, tone: danger }
  voucher: { label: goodsMark.voucher, tone: info }

cartFault:
  withdrawn: { label: cartFault.withdrawn, tone: neutral }
  soldOut: { label: goodsMark.soldOut, tone: neutral }
  tooFew: { label: cartFault.tooFew, tone: warning }
  belowMinimum: { label: cartFault.belowMinimum, tone: warning }

stockCause:
  opening: { label: stockCause.opening, tone: neutral }
  adjusted: { label: stockCause.adjusted, tone: warning }
  ordered: { label: stockCause.ordered, tone: info }
  returned: { label: stockCause.returned, tone: success }

state:
  johor: state.johor
  kedah: state.kedah
  kelantan: state.kelantan
  kualaLumpur: state.kualaLumpur
  labuan: state.labuan
  melaka: state.melaka
  negeriSembilan: state.negeriSembilan
  pahang: state.pahang
  penang: state.penang
  perak: state.perak
  perlis: state.perlis
  putrajaya: state.putrajaya
  sabah: state.sabah
  sarawak: state.sarawak
  selangor: state.selangor
  terengganu: state.terengganu

orderStatus:
  unpaid: { label: orderStatus.unpaid, tone: warning }
  awaitingApproval: { label: orderStatus.awaitingApproval, tone: warning }
  toShip: { label: orderStatus.toShip, tone: info }
  toReceive: { label: orderStatus.toReceive, tone: info }
  received: { label: orderStatus.received, tone: success }
  cancelled: orderStatus.cancelled
  refunded: orderStatus.refunded

orderKind:
  repeat: orderKind.repeat
  joining: orderKind.joining
  upgrade: orderKind.upgrade

mallPayKind:
  bonus: pointKind.bonus
  order: pointKind.order
  shopping: pointKind.shopping
  consumption: pointKind.consumption
  repeat: pointKind.repeat

volumeState:
  waiting: { label: volumeState.waiting, tone: warning }
  suspended: { label: volumeState.suspended, tone: warning }
  counted: { label: volumeState.counted, tone: success }
  void: volumeState.void
  reversed: volumeState.reversed

trackingAction:
  remove: ui.delete

applicationKind:
  withdrawal: applicationKind.withdrawal
  remittance: applicationKind.remittance
  upgrade: applicationKind.upgrade
  serviceCenter: applicationKind.serviceCenter
  refund: applicationKind.refund

bank:
  Maybank: bank.maybank
  CIMB Bank: bank.cimb
  Public Bank: bank.public
  RHB Bank: bank.rhb
  Hong Leong Bank: bank.hongLeong
  AmBank: bank.ambank
  Bank Islam: bank.islam
  Bank Rakyat: bank.rakyat
  BSN: bank.bsn
  Affin Bank: bank.affin
  Alliance Bank: bank.alliance
  Bank Muamalat: bank.muamalat
  Agrobank: bank.agrobank
  MBSB Bank: bank.mbsb
  Al Rajhi Bank: bank.alRajhi
  OCBC Bank: bank.ocbc
  UOB: bank.uob
  HSBC: bank.hsbc
  Standard Chartered: bank.standardChartered
  GXBank: bank.gxbank
  AEON Bank: bank.aeon
  Boost Bank: bank.boost

eWallet:
  TNG eWallet: eWallet.tng
  Boost: eWallet.boost
  GrabPay: eWallet.grabPay
  ShopeePay: eWallet.shopeePay
  BigPay: eWallet.bigPay
  MAE: eWallet.mae

transferKind:
  bonus: pointKind.bonus
  order: pointKind.order
  shopping: pointKind.shopping

remittanceKind:
  order: pointKind.order
  shopping: pointKind.shopping
  declaration: pointKind.declaration

conversionDirection:
  bonusToOrder: conversionDirection.bonusToOrder
  orderToBonus: conversionDirection.orderToBonus

payoutStatus:
  waiting: { label: payoutStatus.waiting, tone: warning }
  sent: { label: payoutStatus.sent, tone: info }
  paid: { label: payoutStatus.paid, tone: success }
  failed: { label: payoutStatus.failed, tone: danger }

batchStatus:
  sent: { label: payoutStatus.sent, tone: info }
  paid: { label: payoutStatus.paid, tone: success }
  partlyFailed: { label: payoutStatus.partlyFailed, tone: warning }
  failed: { label: payoutStatus.failed, tone: danger }

award:
  direct: award.direct
  spot: award.spot
  service: award.service
  repeat: award.repeat
  promotion: award.promotion
  layer: award.layer
  pairing: award.pairing
  leader: award.leader
  welfare: award.welfare

incomeItem:
  direct: award.direct
  spot: award.spot
  service: award.service
  repeat: award.repeat
  promotion: award.promotion
  layer: award.layer
  pairing: award.pairing
  leader: award.leader
  welfare: award.welfare
  debtChange: reports.debtChange
  tax: awards.tax
  repeatShare: awards.repeat

reportPeriod:
  day: reportPeriod.day
  week: reportPeriod.week
  month: reportPeriod.month

rankingBasis:
  income: reports.income
  sales: reports.sales
  growth: reports.growth

planStatus:
  scheduled: { label: planStatus.scheduled, tone: info }
  inForce: { label: planStatus.inForce, tone: success }
  past: planStatus.past
  replaced: { label: planStatus.replaced, tone: warning }

closeState:
  upToDate: { label: closeState.upToDate, tone: success }
  due: { label: closeState.due, tone: warning }
  requested: { label: closeState.requested, tone: info }
  running: { label: closeState.running, tone: info }
  failed: { label: closeState.failed, tone: danger }

closeStep:
  reading: closeStep.reading
  computing: closeStep.computing
  recording: closeStep.recording
  paying: closeStep.paying

fileFolder:
  products: { label: fileFolder.products, tone: info }
  bulletins: { label: fileFolder.bulletins, tone: info }
  company: { label: fileFolder.company, tone: info }
  general: { label: fileFolder.general, tone: info }
  private: { label: fileFolder.private, tone: neutral }

editState:
  default: { label: editState.default, tone: neutral }
  draft: { label: editState.draft, tone: info }
  published: { label: editState.published, tone: success }
  misfit: { label: editState.misfit, tone: danger }

versionAction:
  published: { label: versionAction.published, tone: success }
  rolledBack: { label: versionAction.rolledBack, tone: info }
  reset: { label: versionAction.reset, tone: neutral }

menuKind:
  page: menuKind.page
  group: menuKind.group
  link: menuKind.link
  iframe: menuKind.iframe

tone:
  neutral: { label: tone.neutral, tone: neutral }
  info: { label: tone.info, tone: info }
  success: { label: tone.success, tone: success }
  warning: { label: tone.warning, tone: warning }
  danger: { label: tone.danger, tone: danger }

dictionaryFreedom:
  open: dictionaryFreedom.open
  labels: dictionaryFreedom.labels
  fixed: dictionaryFreedom.fixed

demoCategory:
  drinks: demo.category.drinks
  pantry: demo.category.pantry
  kitchen: demo.category.kitchen
  home: demo.category.home
  care: demo.category.care
  stationery: demo.category.stationery

demoStatus:
  onSale: { label: demo.status.onSale, tone: success }
  lowStock: { label: demo.status.lowStock, tone: warning }
  soldOut: { label: demo.status.soldOut, tone: danger }
  draft: { label: demo.status.draft, tone: neutral }

demoTag:
  new: { label: demo.tag.new, tone: info }
  popular: { label: demo.tag.popular, tone: success }
  local: demo.tag.local
  gift: demo.tag.gift

demoPeriod:
  day: demo.period.day
  week: demo.period.week
  month: demo.period.month

bulletinKind:
  announcement: bulletinKind.announcement
  news: bulletinKind.news
  notice: bulletinKind.notice
  briefing: bulletinKind.briefing

bulletinState:
  draft: { label: bulletinState.draft, tone: neutral }
  scheduled: { label: bulletinState.scheduled, tone: info }
  live: { label: bulletinState.live, tone: success }
  ended: { label: bulletinState.ended, tone: neutral }
  withdrawn: { label: bulletinState.withdrawn, tone: warning }

bulletinMark:
  pinned: { label: bulletin.pinned, tone: warning }

failedEmailState:
  retrying: { label: failedEmails.retrying, tone: warning }
  givenUp: { label: failedEmails.givenUp, tone: danger }

logTopic:
  signIns: logTopic.signIns
  approvals: logTopic.approvals
  grants: logTopic.grants
  money: logTopic.money
  people: logTopic.people
  mall: logTopic.mall
  settings: logTopic.settings
  contact: logTopic.contact
  exports: logTopic.exports
  other: logTopic.other

feedbackType:
  account: feedbackType.account
  points: feedbackType.points
  awards: feedbackType.awards
  delivery: feedbackType.delivery
  product: feedbackType.product
  suggestion: feedbackType.suggestion
  other: feedbackType.other

feedbackStatus:
  open: { label: feedbackStatus.open, tone: warning }
  replied: { label: feedbackStatus.replied, tone: success }
  closed: { label: feedbackStatus.closed, tone: neutral }
  withdrawn: { label: feedbackStatus.withdrawn, tone: neutral }

clientStatus:
  enabled: { label: clientStatus.enabled, tone: success }
  disabled: { label: clientStatus.disabled, tone: neutral }
