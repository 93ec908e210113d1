getRemittanceTerms:
  post:
    operationId: getRemittanceTerms
    tags: [remittances]
    summary: Where to pay, and what a remittance may buy
    x-permission: remittance.report
    x-effect: read
    responses:
      '200':
        description: The company's account, the kinds open to the caller, and the currencies.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data:
                  type: object
                  required:
                    [bankName, accountName, accountNumber, isOpen, hasPending, kinds, currencies]
                  properties:
                    bankName:
                      { type: [string, 'null'], x-label: remittance.bankName, examples: [Maybank] }
                    accountName: { type: [string, 'null'], examples: [Rattan Sdn Bhd] }
                    accountNumber:
                      {
                        type: [string, 'null'],
                        x-label: remittance.accountNumber,
                        examples: ['514000000001'],
                      }
                    isOpen:
                      {
                        type: boolean,
                        description: Whether the company has named its account.,
                        examples: [true],
                      }
                    hasPending: { type: boolean, examples: [false] }
                    kinds: { type: array, items: { $ref: '../system.yaml#/schemas/Option' } }
                    currencies:
                      type: array
                      items:
                        type: object
                        required: [code, name, rate]
                        properties:
                          code: { type: string, examples: [MYR] }
                          name: { type: string, examples: [Ringgit] }
                          rate: { type: number, description: Money for one point., examples: [1] }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

reportRemittance:
  post:
    operationId: reportRemittance
    tags: [remittances]
    summary: Report a bank transfer to the company's account
    description: The points are credited when an administrator approves it.
    x-permission: remittance.report
    x-terms: getRemittanceTerms
    x-review:
      - { label: remittance.amount, value: form.amount, format: points }
      - { label: fields.currency, value: "form.currency ?? 'MYR'" }
      - { label: fields.kind, value: form.kind }
      - label: remittance.points
        value: cut(form.amount / (form.exchangeRate ?? pick(terms.currencies, 'code', form.currency ?? 'MYR').rate), 2)
        format: points
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [kind, amount, reference, receipt]
            properties:
              kind:
                allOf: [{ $ref: '#/schemas/RemittanceKind' }]
                x-rules:
                  - {
                      rule: "includes(pluck(terms.kinds, 'value'), value)",
                      message: remittance.centersOnly,
                    }
              currency:
                type: string
                maxLength: 3
                default: MYR
                x-rules:
                  - {
                      rule: "includes(pluck(terms.currencies, 'code'), value)",
                      message: remittance.unknownCurrency,
                    }
              amount:
                type: number
                format: points
                description: The money that was sent, in `currency`.
                exclusiveMinimum: 0
                maximum: 1000000000
                examples: [500]
                x-label: remittance.amount
                x-messages:
                  { required: remittance.amountRequired, exclusiveMinimum: remittance.notPositive }
                x-rules:
                  - rule: "value / (pick(terms.currencies, 'code', form.currency ?? 'MYR').rate ?? 1) >= 0.01"
                    message: remittance.tooSmall
                  - rule: "value / (pick(terms.currencies, 'code', form.currency ?? 'MYR').rate ?? 1) <= 1000000000"
                    message: remittance.tooLarge
              exchangeRate: { $ref: 'schemas.yaml#/ReviewedExchangeRate' }
              reference:
                type: string
                description: The bank's reference. Case, width, spaces, punctuation and leading zeros make no difference.
                maxLength: 60
                pattern: '\S'
                examples: [MB240311-88412]
                x-label: remittance.reference
                x-messages: { required: remittance.referenceRequired }
                x-rules:
                  - rule: "matches(compact(value), '^#?[A-Z0-9][A-Z0-9/._:#]{3,}$')"
                    message: remittance.referenceInvalid
              receipt:
                type: string
                format: image
                description: The address of one of the caller's private uploads.
                minLength: 1
                maxLength: 200
                x-label: remittance.receipt
                x-messages: { required: remittance.receiptRequired }
              remarks: { type: string, maxLength: 200 }
            x-rules:
              - { rule: terms.isOpen, message: remittance.notOpen }
              - { rule: '!terms.hasPending', message: errors.alreadyPending }
    responses:
      '200':
        description: The pending remittance.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Remittance' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listRemittances:
  post:
    operationId: listRemittances
    tags: [remittances]
    summary: The caller's remittances
    x-permission: wallet.read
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
              prop: { type: string, enum: [appliedAt, points] }
              number: { type: string, maxLength: 100, x-label: approvals.number }
              status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of remittances, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data:
                  type: object
                  required: [rows, total]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/Remittance' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  RemittanceKind:
    type: string
    enum: [order, shopping, declaration]
    x-dictionary: remittanceKind
    x-messages: { required: wallet.kindRequired }
  Remittance:
    type: object
    required:
      [
        id,
        number,
        status,
        kind,
        currency,
        amount,
        points,
        reference,
        receipt,
        remarks,
        reason,
        appliedAt,
        decidedAt,
      ]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      number: { type: string, x-label: approvals.number, examples: [R10000012] }
      status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
      kind: { $ref: '#/schemas/RemittanceKind' }
      currency: { type: string, examples: [MYR] }
      amount: { type: number, format: points, x-label: remittance.amount, examples: [500] }
      points: { type: number, format: points, x-label: remittance.points, examples: [500] }
      reference: { type: string, x-label: remittance.reference, examples: [MB240311-88412] }
      receipt: { type: [string, 'null'], format: image, x-label: remittance.receipt }
      remarks: { type: [string, 'null'] }
      reason: { type: [string, 'null'], description: Why it was rejected. }
      appliedAt: { $ref: '../common.yaml#/schemas/Instant' }
      decidedAt: { type: [string, 'null'], format: date-time }
