PaymentMethod:
  type: string
  enum: [bankTransfer, eWallet]
  default: bankTransfer
  x-dictionary: paymentMethod
BankName:
  type: string
  description: The bank, or the provider of the e-wallet.
  maxLength: 100
  # A name is read by whoever approves a payout: one visible line, with nothing that turns text around.
  pattern: '^(?=.*[\p{L}\p{N}])[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$'
  examples: [Maybank]
  x-messages:
    required: collectionAccount.bankNameRequired
    pattern: collectionAccount.nameInvalid
BankType:
  type: string
  enum: [savings, current]
  x-dictionary: bankType
  x-hide: form.paymentMethod == 'eWallet'
  x-required: form.paymentMethod == 'bankTransfer'
Branch:
  type: [string, 'null']
  maxLength: 100
  examples: [Petaling Jaya]
  x-hide: form.paymentMethod == 'eWallet'
AccountNumber:
  type: string
  description: 6 to 20 digits. Spaces, dashes and full-width digits are accepted.
  maxLength: 60
  pattern: '^[\s－-]*([0-9０-９][\s－-]*){6,20}$'
  examples: ['514012345678']
  x-messages:
    required: collectionAccount.accountNumberRequired
    pattern: collectionAccount.accountNumberInvalid
AccountName:
  type: string
  maxLength: 100
  pattern: '^(?=.*[\p{L}\p{N}])[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$'
  examples: [Nur Aisyah Rahman]
  x-messages:
    required: collectionAccount.accountNameRequired
    pattern: collectionAccount.nameInvalid
Enabled:
  type: boolean
  description: Only an enabled account can be chosen for a withdrawal.
  default: true

CollectionAccount:
  type: object
  required:
    [id, paymentMethod, bankName, branch, accountNumber, accountName, cardPhoto, enabled, createdAt]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    paymentMethod: { $ref: '#/PaymentMethod' }
    bankName: { $ref: '#/BankName' }
    bankType: { type: string, enum: [savings, current], x-dictionary: bankType }
    branch: { type: [string, 'null'], examples: [Petaling Jaya] }
    accountNumber: { $ref: '#/AccountNumber' }
    accountName: { $ref: '#/AccountName' }
    cardPhoto: { $ref: '#/CardPhoto' }
    enabled: { $ref: '#/Enabled' }
    createdAt: { $ref: '../common.yaml#/schemas/Instant' }

WithdrawalTerms:
  type: object
  required:
    - bonus
    - withdrawable
    - minimum
    - multiple
    - feeRate
    - dailyCap
    - leftToday
    - currency
    - exchangeRate
    - owed
    - hasPending
    - accounts
  properties:
    bonus: { type: number, format: points, x-label: pointKind.bonus, examples: [5000] }
    withdrawable:
      type: number
      format: points
      description: The smaller of `bonus` and `leftToday`, or nothing while awards are owed.
      examples: [5000]
    minimum: { type: number, format: points, x-label: withdrawal.minimum, examples: [100] }
    multiple: { type: number, format: points, x-label: withdrawal.multiple, examples: [10] }
    feeRate: { type: number, description: In percent., examples: [2] }
    dailyCap: { type: number, format: points, examples: [20000] }
    leftToday: { type: number, format: points, examples: [20000] }
    currency: { type: string, examples: [MYR] }
    exchangeRate: { type: number, description: Money for one point., examples: [1] }
    owed: { $ref: '#/Owed' }
    hasPending: { type: boolean, examples: [false] }
    accounts:
      type: array
      description: The caller's enabled collection accounts.
      items:
        type: object
        required: [id, label, bankName, accountNumber, accountName]
        properties:
          id: { $ref: '../common.yaml#/schemas/Id' }
          label: { type: string, examples: [Maybank ···5678] }
          bankName: { $ref: '#/BankName' }
          accountNumber: { $ref: '#/AccountNumber' }
          accountName: { $ref: '#/AccountName' }

Withdrawal:
  type: object
  required:
    - id
    - number
    - memberNo
    - memberName
    - status
    - points
    - feeRate
    - fee
    - netPoints
    - currency
    - exchangeRate
    - payout
    - paymentMethod
    - bankName
    - branch
    - accountNumber
    - accountName
    - remarks
    - reason
    - appliedAt
    - decidedAt
    - payoutStatus
    - payoutFailure
    - settledAt
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    number: { type: string, x-label: approvals.number, examples: [W10000012] }
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    memberName: { type: string, examples: [Nur Aisyah Rahman] }
    status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
    points: { type: number, format: points, x-label: withdrawal.points, examples: [1000] }
    feeRate: { type: number, description: In percent., examples: [2] }
    fee: { type: number, format: points, examples: [20] }
    netPoints: { type: number, format: points, examples: [980] }
    currency: { type: string, examples: [MYR] }
    exchangeRate: { type: number, description: The rate on the day of applying., examples: [1] }
    payout: { type: number, format: points, description: In `currency`., examples: [980] }
    paymentMethod: { $ref: '#/PaymentMethod' }
    bankName: { $ref: '#/BankName' }
    branch: { type: [string, 'null'], examples: [Petaling Jaya] }
    accountNumber: { $ref: '#/AccountNumber' }
    accountName: { $ref: '#/AccountName' }
    remarks: { type: [string, 'null'] }
    reason: { type: [string, 'null'], description: Why it was rejected. }
    appliedAt: { $ref: '../common.yaml#/schemas/Instant' }
    decidedAt: { type: [string, 'null'], format: date-time }
    payoutStatus:
      type: [string, 'null']
      description: A `PayoutStatus`, once it is approved.
      x-dictionary: payoutStatus
      x-label: payout.status
      examples: [paid]
    payoutFailure: { type: [string, 'null'], x-label: payout.failure }
    settledAt: { type: [string, 'null'], format: date-time, x-label: payout.settledAt }

WithdrawalList:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/Withdrawal' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary:
      type: object
      description: Sums over the matching rows, without those whose points came back.
      required: [points, fee, netPoints]
      properties:
        points: { $ref: '../common.yaml#/schemas/Points' }
        fee: { $ref: '../common.yaml#/schemas/Points' }
        netPoints: { $ref: '../common.yaml#/schemas/Points' }

Movement:
  type: object
  required: [id, at, kind, cause, reference, amount, balance]
  properties:
    id: { type: integer }
    at: { $ref: '../common.yaml#/schemas/Instant' }
    kind: { $ref: '../common.yaml#/schemas/PointKind' }
    cause: { $ref: '../common.yaml#/schemas/MovementCause' }
    reference:
      type: [string, 'null']
      description: The number of the record that caused it.
      examples: [W10000012]
    amount: { type: number, format: points, description: Negative going out., examples: [-1000] }
    balance:
      { type: number, format: points, description: Of this kind afterwards., examples: [4000] }

FirstAccount:
  description: The bank account that a member may give when she registers.
  type: object
  additionalProperties: false
  required: [bankName, accountNumber, accountName]
  properties:
    bankName: { allOf: [{ $ref: '#/BankName' }], x-dictionary: bank }
    accountNumber: { $ref: '#/AccountNumber' }
    accountName: { $ref: '#/AccountName' }
    branch: { type: string, maxLength: 100 }

ReviewedFeeRate:
  type: number
  description: The fee that the caller was shown, in percent. If it has changed, the call is refused.
  minimum: 0
  maximum: 100
  examples: [2]
ReviewedExchangeRate:
  type: number
  description: The rate that the caller was shown. If it has changed, the call is refused.
  minimum: 0
  maximum: 10000
  examples: [1]
Owed:
  type: number
  format: points
  description: Reversed awards that the caller has yet to make good.
  x-label: wallet.owed
  examples: [0]
PayoutStatus:
  type: string
  enum: [waiting, sent, paid, failed]
  x-dictionary: payoutStatus
  x-label: payout.status
CardPhoto:
  type: [string, 'null']
  format: image
  description: The address of one of the caller's private uploads.
  maxLength: 200
  x-label: collectionAccount.cardPhoto

MovementPage:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/Movement' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary:
      type: [object, 'null']
      description: Sums over every matching row, if they are all of one kind.
      required: [received, spent, amount]
      properties:
        received: { $ref: '../common.yaml#/schemas/Points' }
        spent: { $ref: '../common.yaml#/schemas/Points' }
        amount: { $ref: '../common.yaml#/schemas/Points' }
