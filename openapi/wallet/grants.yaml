getGrantTerms:
  post:
    operationId: getGrantTerms
    tags: [grants]
    summary: The terms of a grant or correction
    x-permission: admin.grant.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              memberNo: { type: string, maxLength: 100 }
    responses:
      '200':
        description: The member if one is named, and the amount above which a second administrator is needed.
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
                  required: [memberName, balances, threshold]
                  properties:
                    memberName: { type: [string, 'null'], examples: [Nur Aisyah Rahman] }
                    balances:
                      { oneOf: [{ $ref: '../common.yaml#/schemas/Balances' }, { type: 'null' }] }
                    threshold: { type: [number, 'null'], format: points, examples: [10000] }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

requestGrant:
  post:
    operationId: requestGrant
    tags: [grants]
    summary: Grant points to a member, or take some back
    x-permission: admin.grant.manage
    x-terms: getGrantTerms
    x-review:
      - { label: fields.memberNo, value: form.memberNo }
      - { label: fields.memberName, value: terms.memberName }
      - { label: fields.kind, value: form.kind }
      - { label: grant.points, value: form.points, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo, kind, points, reason]
            properties:
              memberNo:
                allOf: [{ $ref: '../members/schemas.yaml#/TypedMemberNo' }]
                x-rules:
                  - { rule: terms.memberName != null, message: grant.unknownMember }
              kind: { $ref: '../common.yaml#/schemas/PointKind' }
              points:
                type: number
                format: points
                description: Negative for a correction that takes points back.
                minimum: -1000000000
                maximum: 1000000000
                examples: [100]
                x-label: grant.points
                x-rules:
                  - { rule: value != 0, message: grant.zero }
              reason:
                type: string
                maxLength: 500
                pattern: '\S'
                x-label: grant.reason
                x-messages: { required: grant.reasonRequired }
    responses:
      '200':
        description: The grant, which is pending if a second administrator must confirm it.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Grant' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listGrants:
  post:
    operationId: listGrants
    tags: [grants]
    summary: Grants and corrections
    x-permission: admin.grant.manage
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
              prop: { type: string, enum: [requestedAt, points] }
              status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
              memberNo: { type: string, maxLength: 100 }
              kind: { $ref: '../common.yaml#/schemas/PointKind' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of them, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Grant' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getGrant:
  post:
    operationId: getGrant
    tags: [grants]
    summary: One grant or correction
    x-permission: admin.grant.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The grant.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Grant' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

confirmGrant:
  post:
    operationId: confirmGrant
    tags: [grants]
    summary: Confirm another administrator's pending grant
    x-permission: admin.grant.manage
    x-terms: getGrant
    x-review:
      - { label: wallet.number, value: terms.number }
      - { label: fields.memberNo, value: terms.memberNo }
      - { label: fields.memberName, value: terms.memberName }
      - { label: fields.kind, value: terms.kind }
      - { label: grant.points, value: terms.points, format: points }
      - { label: grant.reason, value: terms.reason }
      - { label: grant.requestedBy, value: terms.requestedBy }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/Decision' }
    responses:
      '200':
        description: The grant, now posted.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Grant' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

declineGrant:
  post:
    operationId: declineGrant
    tags: [grants]
    summary: Drop a pending grant
    x-permission: admin.grant.manage
    x-terms: getGrant
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/Decision' }
    responses:
      '200':
        description: The grant, which is cancelled if the caller asked for it and otherwise rejected.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Grant' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  Grant:
    type: object
    required:
      [
        id,
        number,
        status,
        memberNo,
        memberName,
        kind,
        points,
        reason,
        requestedAt,
        requestedBy,
        decidedBy,
        isOwn,
      ]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      number: { type: string, x-label: wallet.number, examples: [G10000012] }
      status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
      memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
      memberName: { type: string, examples: [Nur Aisyah Rahman] }
      kind: { $ref: '../common.yaml#/schemas/PointKind' }
      points: { type: number, format: points, x-label: grant.points, examples: [100] }
      reason: { type: string, x-label: grant.reason, examples: [Prize of the March campaign] }
      requestedAt: { type: string, format: date-time, x-label: grant.requestedAt }
      requestedBy: { type: [string, 'null'], x-label: grant.requestedBy, examples: [Farid Osman] }
      decidedBy: { type: [string, 'null'], x-label: grant.decidedBy }
      isOwn: { type: boolean, description: Whether the caller asked for it., examples: [false] }
