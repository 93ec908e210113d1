listApplications:
  post:
    operationId: listApplications
    tags: [approvals]
    summary: The applications of every kind that the caller may decide
    x-permission: admin.approval.decide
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
              prop: { type: string, enum: [appliedAt, decidedAt] }
              kind: { $ref: '#/schemas/ApplicationKind' }
              status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
              memberNo: { type: string, maxLength: 100 }
              number: { type: string, maxLength: 100, x-label: approvals.number }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of applications, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Application' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getApplication:
  post:
    operationId: getApplication
    tags: [approvals]
    summary: An application, with the facts of its kind
    x-permission: admin.approval.decide
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/ApplicationDetail' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

approveApplication:
  post:
    operationId: approveApplication
    tags: [approvals]
    summary: Approve a pending application
    description: The caller also needs the permission of its kind, and must not be its applicant.
    x-permission: admin.approval.decide
    x-terms: getApplication
    x-review:
      - { label: approvals.number, value: terms.number }
      - { label: approvals.kind, value: terms.kindName }
      - { label: approvals.applicant, value: "join([terms.memberNo, terms.memberName], ' · ')" }
      - { label: approvals.summary, value: "join([terms.summary, terms.warning], ' ⚠ ')" }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/Decision' }
    responses:
      '200':
        description: The approved application.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Application' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

rejectApplication:
  post:
    operationId: rejectApplication
    tags: [approvals]
    summary: Reject a pending application, and return any held points
    x-permission: admin.approval.decide
    x-terms: getApplication
    x-review:
      - { label: approvals.number, value: terms.number }
      - { label: approvals.kind, value: terms.kindName }
      - { label: approvals.applicant, value: "join([terms.memberNo, terms.memberName], ' · ')" }
      - { label: approvals.summary, value: terms.summary }
      - { label: fields.reason, value: form.reason }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/Rejection' }
    responses:
      '200':
        description: The rejected application.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Application' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getApplicationSelection:
  post:
    operationId: getApplicationSelection
    tags: [approvals]
    summary: What a decision on several applications covers
    x-permission: admin.approval.decide
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [ids]
            properties:
              ids: { $ref: '#/schemas/ApplicationIds' }
    responses:
      '200':
        description: A line for each application that the caller may decide.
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
                  required: [count, lines]
                  properties:
                    count: { type: integer, examples: [2] }
                    lines:
                      {
                        type: array,
                        items: { type: string, examples: [W10000012 M100002 1000.00] },
                      }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

approveApplications:
  post:
    operationId: approveApplications
    tags: [approvals]
    summary: Approve several applications
    description: Each succeeds or is refused by itself.
    x-permission: admin.approval.decide
    x-terms: getApplicationSelection
    x-review:
      - { label: approvals.count, value: terms.count, format: number }
      - { label: approvals.selected, value: terms.lines }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [ids]
            properties:
              ids: { $ref: '#/schemas/ApplicationIds' }
    responses:
      '200':
        description: What happened to each.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/BulkResult' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

rejectApplications:
  post:
    operationId: rejectApplications
    tags: [approvals]
    summary: Reject several applications for one reason
    description: Each succeeds or is refused by itself.
    x-permission: admin.approval.decide
    x-terms: getApplicationSelection
    x-review:
      - { label: approvals.count, value: terms.count, format: number }
      - { label: approvals.selected, value: terms.lines }
      - { label: fields.reason, value: form.reason }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [ids, reason]
            properties:
              ids: { $ref: '#/schemas/ApplicationIds' }
              reason: { $ref: '../common.yaml#/schemas/Rejection/properties/reason' }
    responses:
      '200':
        description: What happened to each.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/BulkResult' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getOwnApplication:
  post:
    operationId: getOwnApplication
    tags: [approvals]
    summary: The state of one of the caller's applications
    x-permission: application.cancel
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Application' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

cancelApplication:
  post:
    operationId: cancelApplication
    tags: [approvals]
    summary: Cancel a pending application of any kind, and get any held points back
    x-permission: application.cancel
    x-terms: getOwnApplication
    x-review:
      - { label: approvals.number, value: terms.number }
      - { label: approvals.kind, value: terms.kindName }
      - { label: approvals.pointsReturned, value: terms.held, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/Decision' }
    responses:
      '200':
        description: The cancelled application.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Application' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  ApplicationKind:
    type: string
    enum: [withdrawal, remittance, upgrade, serviceCenter, refund]
    x-dictionary: applicationKind
    x-label: approvals.kind
  ApplicationIds:
    type: array
    minItems: 1
    maxItems: 200
    uniqueItems: true
    items: { $ref: '../common.yaml#/schemas/Id' }
  Application:
    type: object
    required:
      [
        id,
        number,
        kind,
        kindName,
        memberNo,
        memberName,
        amount,
        held,
        status,
        reason,
        appliedAt,
        decidedAt,
      ]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      number: { type: string, x-label: approvals.number, examples: [W10000012] }
      kind: { $ref: '#/schemas/ApplicationKind' }
      kindName: { type: string, x-label: approvals.kind, examples: [Withdrawal] }
      memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
      memberName: { type: string, examples: [Nur Aisyah Rahman] }
      amount:
        {
          type: [number, 'null'],
          format: points,
          description: The points at stake.,
          examples: [1000],
        }
      held:
        {
          type: number,
          format: points,
          description: The points that were held for it.,
          examples: [1000],
        }
      status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
      reason: { type: [string, 'null'], description: Why it was rejected. }
      appliedAt: { $ref: '../common.yaml#/schemas/Instant' }
      decidedAt: { type: [string, 'null'], format: date-time }
  ApplicationDetail:
    allOf:
      - { $ref: '#/schemas/Application' }
      - type: object
        required: [decidedBy, summary, warning, facts, photos]
        properties:
          decidedBy:
            { type: [string, 'null'], x-label: approvals.decidedBy, examples: [Farid Osman] }
          summary:
            {
              type: string,
              x-label: approvals.summary,
              examples: [MYR 980.00 · Maybank 514012345678],
            }
          warning:
            { type: [string, 'null'], description: What to know before deciding., examples: [null] }
          facts: { type: array, items: { $ref: '#/schemas/Fact' } }
          photos: { type: array, items: { type: string, format: image }, x-label: approvals.photos }
  Fact:
    type: object
    required: [label, value]
    properties:
      label: { type: string, x-label: approvals.item, examples: [Bank or wallet] }
      value: { type: string, x-label: approvals.fact, examples: [Maybank] }
  BulkResult:
    type: object
    required: [decided, refused, results]
    properties:
      decided: { type: integer, x-label: approvals.decided, examples: [2] }
      refused: { type: integer, x-label: approvals.refused, examples: [0] }
      results:
        type: array
        items:
          type: object
          required: [id, number, message, error]
          properties:
            id: { $ref: '../common.yaml#/schemas/Id' }
            number: { type: string, x-label: approvals.number, examples: [W10000012] }
            message: { type: string, x-label: approvals.outcome, examples: [Approved] }
            error: { type: [string, 'null'], description: The key of its refusal. }
