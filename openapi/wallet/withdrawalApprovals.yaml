listAllWithdrawals:
  post:
    operationId: listAllWithdrawals
    tags: [withdrawals]
    summary: Every member's withdrawals
    x-permission: admin.withdrawal.read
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
              prop: { $ref: 'schemas.yaml#/WithdrawalSortKey' }
              memberNo: { type: string, maxLength: 100 }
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

getAnyWithdrawal:
  post:
    operationId: getAnyWithdrawal
    tags: [withdrawals]
    summary: Any member's withdrawal
    x-permission: admin.withdrawal.read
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

approveWithdrawal:
  post:
    operationId: approveWithdrawal
    tags: [withdrawals]
    summary: Approve a pending withdrawal
    description: The held points go to the company's payout and fee accounts.
    x-permission: admin.withdrawal.decide
    x-terms: getAnyWithdrawal
    x-review:
      - { label: fields.memberNo, value: terms.memberNo }
      - { label: fields.memberName, value: terms.memberName }
      - { label: withdrawal.points, value: terms.points, format: points }
      - { label: fields.fee, value: terms.fee, format: points }
      - { label: fields.payout, value: terms.payout, format: points }
      - { label: fields.bankName, value: terms.bankName }
      - { label: fields.accountNumber, value: terms.accountNumber }
      - { label: fields.accountName, value: terms.accountName }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/Decision'
    responses:
      '200':
        description: The approved withdrawal.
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

rejectWithdrawal:
  post:
    operationId: rejectWithdrawal
    tags: [withdrawals]
    summary: Reject a pending withdrawal, and return its points
    x-permission: admin.withdrawal.decide
    x-terms: getAnyWithdrawal
    x-review:
      - { label: fields.memberNo, value: terms.memberNo }
      - { label: fields.memberName, value: terms.memberName }
      - { label: withdrawal.pointsReturned, value: terms.points, format: points }
      - { label: fields.reason, value: form.reason }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/Rejection'
    responses:
      '200':
        description: The rejected withdrawal.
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
