parameters:
  IdempotencyKey:
    name: Idempotency-Key
    in: header
    required: true
    description: Any unique text. Sending the call again with the same key gives the first answer.
    schema: { type: string, minLength: 1, maxLength: 200 }

responses:
  Done:
    description: It is done.
    content:
      application/json:
        schema:
          type: object
          required: [code, message, data]
          properties:
            code: { type: integer, const: 1 }
            message: { type: string }
            data: { type: 'null' }
  Refusal:
    description: The call was refused, and changed nothing. After a 5xx status that is not known.
    content:
      application/json:
        schema: { $ref: '#/schemas/Refusal' }

schemas:
  Refusal:
    type: object
    required: [code, error, message, data]
    properties:
      code:
        type: integer
        enum: [0, -100, -200]
        description: -100 is "not signed in", and -200 is "session expired".
      error: { type: string, description: A stable key., examples: [errors.notFound] }
      message: { type: string, description: In the caller's language. }
      fields:
        type: object
        description: A message for each field at fault, by its dotted path.
        additionalProperties: { type: string }
      data: { type: 'null' }

  Id: { type: integer, minimum: 1, maximum: 2147483647, examples: [12] }
  ById:
    type: object
    additionalProperties: false
    required: [id]
    properties:
      id: { $ref: '#/schemas/Id' }

  Page: { type: integer, minimum: 1, maximum: 100000000, default: 1 }
  PageSize: { type: integer, minimum: 1, maximum: 200, default: 20 }
  Order: { type: string, enum: [ascending, descending] }
  Total: { type: integer, minimum: 0, description: The number of rows on all pages. }
  From:
    type: string
    format: date
    pattern: '^[12]'
    description: The first day, in Kuala Lumpur.
    examples: ['2026-01-01']
  To:
    type: string
    format: date
    pattern: '^[12]'
    description: The last day, in Kuala Lumpur.
    examples: ['2026-12-31']
    x-rules:
      - { rule: value >= parent.from, message: dates.reversed }

  Points: { type: number, format: points, examples: [1200] }
  Day: { type: string, format: date, description: A day in Kuala Lumpur. }
  Instant: { type: string, format: date-time }
  MemberNo: { type: string, examples: [M100001] }
  Names:
    type: object
    description: A name in each language.
    additionalProperties: false
    required: [zh-cn, zh-tw, en, ja]
    properties:
      zh-cn: { type: string, maxLength: 100, pattern: '\S', x-label: languages.zhCn }
      zh-tw: { type: string, maxLength: 100, pattern: '\S', x-label: languages.zhTw }
      en: { type: string, maxLength: 100, pattern: '\S', x-label: languages.en }
      ja: { type: string, maxLength: 100, pattern: '\S', x-label: languages.ja }
  Position:
    type: string
    enum: [left, right, third]
    x-dictionary: position
  TransactionPassword:
    type: string
    format: password
    writeOnly: true
    minLength: 1
    maxLength: 200
    x-messages: { required: auth.transactionPasswordRequired }

  PointKind:
    type: string
    enum: [bonus, order, shopping, consumption, repeat, declaration, voucher, advertising]
    x-dictionary: pointKind
  Balances:
    type: object
    description: Points by kind.
    required: [bonus, order, shopping, consumption, repeat, declaration, voucher, advertising]
    properties:
      bonus: { type: number, format: points, x-label: pointKind.bonus }
      order: { type: number, format: points, x-label: pointKind.order }
      shopping: { type: number, format: points, x-label: pointKind.shopping }
      consumption: { type: number, format: points, x-label: pointKind.consumption }
      repeat: { type: number, format: points, x-label: pointKind.repeat }
      declaration: { type: number, format: points, x-label: pointKind.declaration }
      voucher: { type: number, format: points, x-label: pointKind.voucher }
      advertising: { type: number, format: points, x-label: pointKind.advertising }
  MovementCause:
    type: string
    x-dictionary: movementCause
    enum:
      - grant
      - withdrawal
      - withdrawalReturned
      - opening
      - purchase
      - refund
      - bundle
      - bundleTakenBack
      - upgrade
      - upgradeReturned
      - payoutFailed
      - transfer
      - conversion
      - remittance
      - correction
      - award

  ApprovalStatus:
    type: string
    enum: [pending, approved, rejected, cancelled]
    x-dictionary: approvalStatus
  Decision:
    type: object
    description: Names an application whose detail is `terms`.
    additionalProperties: false
    required: [id]
    properties:
      id: { $ref: '#/schemas/Id' }
    x-rules:
      - { rule: terms.status == 'pending', message: errors.alreadyDecided }
  Rejection:
    type: object
    description: Names an application whose detail is `terms`, and says why it is rejected.
    additionalProperties: false
    required: [id, reason]
    properties:
      id: { $ref: '#/schemas/Id' }
      reason:
        type: string
        description: The applicant reads it.
        maxLength: 500
        pattern: '\S'
        x-messages: { required: approvals.reasonRequired }
    x-rules:
      - { rule: terms.status == 'pending', message: errors.alreadyDecided }
