getWithdrawalTerms:
  post:
    operationId: getWithdrawalTerms
    tags: [withdrawals]
    summary: What the caller may withdraw now
    x-permission: withdrawal.apply
    x-effect: read
    responses:
      '200':
        description: The limits, the fee and the accounts to choose from.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/WithdrawalTerms' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

applyForWithdrawal:
  post:
    operationId: applyForWithdrawal
    tags: [withdrawals]
    summary: Apply to withdraw bonus points
    description: The points are held until an administrator decides, or the caller cancels.
    x-permission: withdrawal.apply
    x-terms: getWithdrawalTerms
    x-review:
      - { label: withdrawal.points, value: form.points, format: points }
      - { label: fields.feeRate, value: 'form.feeRate ?? terms.feeRate', format: percent }
      - label: fields.fee
        value: percent(form.points, form.feeRate ?? terms.feeRate)
        format: points
      - label: fields.exchangeRate
        value: form.exchangeRate ?? terms.exchangeRate
        format: number
      - label: fields.payout
        value: >-
          cut((form.points - percent(form.points, form.feeRate ?? terms.feeRate))
          * (form.exchangeRate ?? terms.exchangeRate), 2)
        format: points
      - { label: fields.bankName, value: "pick(terms.accounts, 'id', form.accountId).bankName" }
      - label: fields.accountNumber
        value: pick(terms.accounts, 'id', form.accountId).accountNumber
      - label: fields.accountName
        value: pick(terms.accounts, 'id', form.accountId).accountName
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [accountId, points, transactionPassword]
            properties:
              accountId:
                type: integer
                x-messages: { required: withdrawal.accountRequired }
                x-rules:
                  - rule: includes(pluck(terms.accounts, 'id'), value)
                    message: withdrawal.unknownAccount
              points:
                type: number
                format: points
                minimum: 0
                maximum: 1000000000
                multipleOf: 10
                examples: [1000]
                x-label: withdrawal.points
                x-messages:
                  required: withdrawal.pointsRequired
                  minimum: withdrawal.negative
                  multipleOf: withdrawal.notMultipleOfTen
                x-rules:
                  - rule: value > 0 && value >= terms.minimum
                    message: withdrawal.belowMinimum
                    values: { minimum: terms.minimum }
                  - rule: value % terms.multiple == 0
                    message: withdrawal.notMultiple
                    values: { multiple: terms.multiple }
                  - rule: value <= terms.bonus
                    message: withdrawal.exceedsBonus
                    values: { bonus: terms.bonus }
                  - rule: value <= terms.leftToday
                    message: withdrawal.exceedsDailyCap
                    values: { cap: terms.dailyCap, left: terms.leftToday }
              feeRate: { $ref: 'schemas.yaml#/ReviewedFeeRate' }
              exchangeRate: { $ref: 'schemas.yaml#/ReviewedExchangeRate' }
              remarks: { type: string, maxLength: 200 }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
            x-rules:
              - rule: terms.owed == 0
                message: wallet.owesAwards
                values: { owed: terms.owed }
              - { rule: len(terms.accounts) > 0, message: withdrawal.noAccount }
              - { rule: '!terms.hasPending', message: errors.alreadyPending }
    responses:
      '200':
        description: The pending withdrawal.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Withdrawal' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listWithdrawals:
  post:
    operationId: listWithdrawals
    tags: [withdrawals]
    summary: The caller's withdrawals
    x-permission: withdrawal.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [appliedAt, decidedAt, points] }
              status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of withdrawals, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/WithdrawalList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getWithdrawal:
  post:
    operationId: getWithdrawal
    tags: [withdrawals]
    summary: One of the caller's withdrawals
    x-permission: withdrawal.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
    responses:
      '200':
        description: The withdrawal.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Withdrawal' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
