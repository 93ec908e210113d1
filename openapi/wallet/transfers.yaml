getTransferTerms:
  post:
    operationId: getTransferTerms
    tags: [transfers]
    summary: What the caller may transfer now, and to whom
    x-permission: transfer.send
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              toMemberNo: { type: string, maxLength: 100, x-label: transfer.toMemberNo }
    responses:
      '200':
        description: The limits and the fee, and the recipient if one is named.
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
                  required: [balances, minimum, multiple, feeRate, owed, recipient]
                  properties:
                    balances: { $ref: '../common.yaml#/schemas/Balances' }
                    minimum:
                      { type: number, format: points, x-label: withdrawal.minimum, examples: [10] }
                    multiple:
                      { type: number, format: points, x-label: withdrawal.multiple, examples: [10] }
                    feeRate: { type: number, description: In percent., examples: [0] }
                    owed: { $ref: 'schemas.yaml#/Owed' }
                    recipient: { $ref: '#/schemas/Recipient' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getRecipient:
  post:
    operationId: getRecipient
    tags: [transfers]
    summary: Who has a member number
    x-permission: transfer.send
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo]
            properties:
              memberNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
    responses:
      '200':
        description: Her masked name, and whether the caller can transfer to her.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Recipient' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

sendTransfer:
  post:
    operationId: sendTransfer
    tags: [transfers]
    summary: Transfer points to another member
    description: It is final at once. Any fee comes out of the points that are sent.
    x-permission: transfer.send
    x-terms: getTransferTerms
    x-review:
      - { label: transfer.toMemberNo, value: terms.recipient.memberNo }
      - { label: transfer.toName, value: terms.recipient.name }
      - { label: fields.kind, value: form.kind }
      - { label: transfer.points, value: form.points, format: points }
      - {
          label: fields.fee,
          value: 'percent(form.points, form.feeRate ?? terms.feeRate)',
          format: points,
        }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [toMemberNo, kind, points, transactionPassword]
            properties:
              toMemberNo:
                type: string
                maxLength: 100
                pattern: '\S'
                examples: [M100002]
                x-label: transfer.toMemberNo
                x-messages: { required: transfer.recipientRequired }
                x-rules:
                  - { rule: terms.recipient.state != 'unknown', message: transfer.unknownRecipient }
                  - { rule: terms.recipient.state != 'self', message: transfer.toSelf }
                  - { rule: terms.recipient.state != 'frozen', message: transfer.recipientFrozen }
              kind: { $ref: '#/schemas/TransferKind' }
              points:
                type: number
                format: points
                minimum: 0
                maximum: 1000000000
                examples: [100]
                x-label: transfer.points
                x-messages: { required: transfer.pointsRequired, minimum: transfer.negative }
                x-rules:
                  - rule: value > 0 && value >= terms.minimum
                    message: transfer.belowMinimum
                    values: { minimum: terms.minimum }
                  - rule: value % terms.multiple == 0
                    message: transfer.notMultiple
                    values: { multiple: terms.multiple }
                  - rule: "!includes(['bonus', 'order', 'shopping'], form.kind) || value <= terms.balances[form.kind]"
                    message: errors.insufficientPoints
                    values: { kind: form.kind }
              feeRate: { $ref: 'schemas.yaml#/ReviewedFeeRate' }
              remarks: { type: string, maxLength: 200 }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
            x-rules:
              - rule: terms.owed == 0
                message: wallet.owesAwards
                values: { owed: terms.owed }
    responses:
      '200':
        description: The transfer.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Transfer' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listTransfersOut:
  post:
    operationId: listTransfersOut
    tags: [transfers]
    summary: The transfers that the caller sent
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
              prop: { type: string, enum: [at, points] }
              number: { type: string, maxLength: 100, x-label: wallet.number }
              kind: { $ref: '#/schemas/TransferKind' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of transfers, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Transfer' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listTransfersIn:
  post:
    operationId: listTransfersIn
    tags: [transfers]
    summary: The transfers that the caller received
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
              prop: { type: string, enum: [at, points] }
              number: { type: string, maxLength: 100, x-label: wallet.number }
              kind: { $ref: '#/schemas/TransferKind' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of transfers, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Transfer' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  TransferKind:
    type: string
    enum: [bonus, order, shopping]
    x-dictionary: transferKind
    x-messages: { required: wallet.kindRequired }
  Recipient:
    type: object
    required: [state, memberNo, name]
    properties:
      state: { type: string, enum: [ready, unknown, self, frozen], examples: [ready] }
      memberNo: { type: [string, 'null'], examples: [M100002] }
      name: { type: [string, 'null'], description: Masked., examples: ['T** W** L***'] }
  Transfer:
    type: object
    required:
      [
        id,
        number,
        at,
        fromMemberNo,
        fromName,
        toMemberNo,
        toName,
        kind,
        points,
        fee,
        received,
        balanceBefore,
        remarks,
      ]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      number: { type: string, x-label: wallet.number, examples: [T10000012] }
      at: { $ref: '../common.yaml#/schemas/Instant' }
      fromMemberNo: { type: string, x-label: transfer.fromMemberNo, examples: [M100001] }
      fromName:
        { type: string, description: Masked., x-label: transfer.fromName, examples: ['N** A*****'] }
      toMemberNo: { type: string, x-label: transfer.toMemberNo, examples: [M100002] }
      toName:
        { type: string, description: Masked., x-label: transfer.toName, examples: ['T** W** L***'] }
      kind: { $ref: '#/schemas/TransferKind' }
      points: { type: number, format: points, examples: [100] }
      fee: { type: number, format: points, examples: [0] }
      received: { type: number, format: points, x-label: transfer.received, examples: [100] }
      balanceBefore:
        {
          type: [number, 'null'],
          format: points,
          description: 'Of the sender, who alone is told.',
          x-label: wallet.balanceBefore,
          examples: [5000],
        }
      remarks: { type: [string, 'null'] }
