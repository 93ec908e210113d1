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

level:
  member: level.member
  silver: level.silver
  gold: level.gold
  platinum: level.platinum

logAction:
  signedIn: logAction.signedIn
  signInFailed: { label: logAction.signInFailed, tone: warning }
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

auditCheck:
  postings: auditCheck.postings
  balances: auditCheck.balances
  runningBalances: auditCheck.runningBalances
  holds: auditCheck.holds
  applications: auditCheck.applications
  withdrawals: auditCheck.withdrawals
