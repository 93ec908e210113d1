getNextPayoutBatch:
  post:
    operationId: getNextPayoutBatch
    tags: [payouts]
    summary: What the next batch would hold
    x-permission: admin.payout.manage
    x-effect: read
    responses:
      '200':
        description: The oldest approved withdrawals that are in no batch, up to the size of one.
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
                  required: [count, total]
                  properties:
                    count: { type: integer, x-label: payout.waiting, examples: [3] }
                    total:
                      {
                        type: number,
                        format: points,
                        x-label: payout.waitingTotal,
                        examples: [2940],
                      }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

createPayoutBatch:
  post:
    operationId: createPayoutBatch
    tags: [payouts]
    summary: Put the waiting payouts into a batch, and make its file
    x-permission: admin.payout.manage
    x-terms: getNextPayoutBatch
    x-review:
      - { label: payout.count, value: terms.count, format: number }
      - { label: payout.total, value: terms.total, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties: {}
            x-rules:
              - { rule: terms.count > 0, message: errors.nothingToPay }
    responses:
      '200':
        description: The batch.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PayoutBatch' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listPayoutBatches:
  post:
    operationId: listPayoutBatches
    tags: [payouts]
    summary: The payout batches
    x-permission: admin.payout.manage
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
              prop: { type: string, enum: [createdAt] }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of batches, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/PayoutBatch' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getPayoutBatch:
  post:
    operationId: getPayoutBatch
    tags: [payouts]
    summary: One payout batch
    x-permission: admin.payout.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The batch.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PayoutBatch' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

downloadPayoutBatch:
  post:
    operationId: downloadPayoutBatch
    tags: [payouts]
    summary: A batch's file for the bank
    x-permission: admin.payout.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: A workbook, byte for byte as it was made.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: { type: string, format: binary }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

markPayoutBatchPaid:
  post:
    operationId: markPayoutBatchPaid
    tags: [payouts]
    summary: Mark a batch's unsettled payouts as paid
    x-permission: admin.payout.manage
    x-terms: getPayoutBatch
    x-review:
      - { label: payout.batch, value: terms.number }
      - { label: payout.unsettled, value: terms.unsettled, format: number }
      - { label: payout.unsettledTotal, value: terms.unsettledTotal, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
            x-rules:
              - { rule: terms.unsettled > 0, message: errors.payoutSettled }
    responses:
      '200':
        description: The batch.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PayoutBatch' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

markPayoutBatchFailed:
  post:
    operationId: markPayoutBatchFailed
    tags: [payouts]
    summary: Mark a batch's unsettled payouts as failed, and return their points
    x-permission: admin.payout.manage
    x-terms: getPayoutBatch
    x-review:
      - { label: payout.batch, value: terms.number }
      - { label: payout.unsettled, value: terms.unsettled, format: number }
      - { label: payout.unsettledTotal, value: terms.unsettledTotal, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, reason]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              reason:
                type: string
                maxLength: 500
                pattern: '\S'
                x-label: payout.failure
                x-messages: { required: payout.reasonRequired }
            x-rules:
              - { rule: terms.unsettled > 0, message: errors.payoutSettled }
    responses:
      '200':
        description: The batch.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PayoutBatch' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listPayouts:
  post:
    operationId: listPayouts
    tags: [payouts]
    summary: Approved withdrawals, and how far their payment is
    x-permission: admin.payout.manage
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
              prop: { type: string, enum: [number, payout] }
              batchId: { $ref: '../common.yaml#/schemas/Id' }
              status: { $ref: 'schemas.yaml#/PayoutStatus' }
              memberNo: { type: string, maxLength: 100 }
    responses:
      '200':
        description: One page of payouts, newest first.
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
                  required: [rows, total, summary]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/Payout' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
                    summary:
                      description: Sums over the matching rows that have not failed.
                      type: object
                      required: [payout, fee]
                      properties:
                        payout: { $ref: '../common.yaml#/schemas/Points' }
                        fee: { $ref: '../common.yaml#/schemas/Points' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getPayout:
  post:
    operationId: getPayout
    tags: [payouts]
    summary: One payout
    x-permission: admin.payout.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The payout.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Payout' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

markPayoutFailed:
  post:
    operationId: markPayoutFailed
    tags: [payouts]
    summary: Mark one payout as failed, and return its points and fee
    x-permission: admin.payout.manage
    x-terms: getPayout
    x-review:
      - { label: approvals.number, value: terms.number }
      - { label: fields.memberNo, value: terms.memberNo }
      - { label: fields.payout, value: terms.payout, format: points }
      - { label: withdrawal.pointsReturned, value: terms.points, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, reason]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              reason:
                type: string
                maxLength: 500
                pattern: '\S'
                x-label: payout.failure
                x-messages: { required: payout.reasonRequired }
            x-rules:
              - { rule: terms.status == 'sent', message: errors.payoutSettled }
    responses:
      '200':
        description: The payout.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Payout' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  PayoutBatch:
    type: object
    required:
      [id, number, status, createdAt, createdBy, count, total, failed, unsettled, unsettledTotal]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      number: { type: string, x-label: payout.batch, examples: [B10000012] }
      status: { type: string, enum: [sent, paid, partlyFailed, failed], x-dictionary: batchStatus }
      createdAt: { type: string, format: date-time, x-label: payout.createdAt }
      createdBy: { type: string, x-label: payout.createdBy, examples: [Farid Osman] }
      count: { type: integer, x-label: payout.count, examples: [3] }
      total: { type: number, format: points, x-label: payout.total, examples: [2940] }
      failed: { type: integer, x-label: payout.failed, examples: [0] }
      unsettled: { type: integer, x-label: payout.unsettled, examples: [3] }
      unsettledTotal:
        { type: number, format: points, x-label: payout.unsettledTotal, examples: [2940] }
  Payout:
    type: object
    required:
      [
        id,
        number,
        status,
        batch,
        memberNo,
        bankName,
        accountNumber,
        accountName,
        points,
        fee,
        payout,
        reason,
        settledAt,
      ]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      number: { type: string, x-label: approvals.number, examples: [W10000012] }
      status: { $ref: 'schemas.yaml#/PayoutStatus' }
      batch: { type: [string, 'null'], x-label: payout.batch, examples: [B10000012] }
      memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
      bankName: { $ref: 'schemas.yaml#/BankName' }
      accountNumber: { $ref: 'schemas.yaml#/AccountNumber' }
      accountName: { $ref: 'schemas.yaml#/AccountName' }
      points: { type: number, format: points, x-label: withdrawal.points, examples: [1000] }
      fee: { type: number, format: points, examples: [20] }
      payout: { type: number, format: points, examples: [980] }
      reason: { type: [string, 'null'], x-label: payout.failure }
      settledAt: { type: [string, 'null'], format: date-time, x-label: payout.settledAt }
