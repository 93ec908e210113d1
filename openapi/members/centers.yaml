getCenterTerms:
  post:
    operationId: getCenterTerms
    tags: [centers]
    summary: Whether the caller may apply to be a service center
    x-permission: center.apply
    x-effect: read
    responses:
      '200':
        description: Her center, if she is one.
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
                  required: [memberNo, center, hasPending]
                  properties:
                    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
                    center: { oneOf: [{ $ref: '#/schemas/Center' }, { type: 'null' }] }
                    hasPending: { type: boolean }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

applyForCenter:
  post:
    operationId: applyForCenter
    tags: [centers]
    summary: Apply to be a service center
    description: The number is hers from now on, unless the application is rejected or withdrawn.
    x-permission: center.apply
    x-terms: getCenterTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [centerNo, remarks]
            properties:
              centerNo:
                type: string
                maxLength: 60
                pattern: '\S'
                examples: [KL01]
                x-label: center.centerNo
                x-messages: { required: center.numberRequired }
                x-rules:
                  - {
                      rule: "matches(compact(value), '^[A-Z0-9]{3,20}$')",
                      message: center.numberInvalid,
                    }
                  - rule: "!matches(compact(value), '^M[0-9]+$') || compact(value) == terms.memberNo"
                    message: center.numberOfMember
              centerName:
                $ref: 'schemas.yaml#/PersonName'
                description: By default, her own name.
                x-label: center.centerName
              remarks:
                type: string
                maxLength: 500
                pattern: '\S'
                examples: [A shop lot in Bangsar that opens six days a week.]
                x-messages: { required: center.remarksRequired }
            x-rules:
              - { rule: empty(terms.center), message: center.alreadyOne }
              - { rule: '!terms.hasPending', message: center.alreadyApplied }
    responses:
      '200':
        description: The pending application.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/CenterApplication' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listCenterApplications:
  post:
    operationId: listCenterApplications
    tags: [centers]
    summary: The caller's applications to be a service center
    x-permission: center.apply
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
              prop: { type: string, enum: [appliedAt] }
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
                    rows: { type: array, items: { $ref: '#/schemas/CenterApplication' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

withdrawCenterApplication:
  post:
    operationId: withdrawCenterApplication
    tags: [centers]
    summary: Withdraw a pending application, and free its number
    x-permission: center.apply
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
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
                data: { $ref: '#/schemas/CenterApplication' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  Center:
    type: object
    required: [centerNo, centerName]
    properties:
      centerNo: { type: string, examples: [KL01], x-label: center.centerNo }
      centerName: { type: string, examples: [Bangsar Wellness], x-label: center.centerName }
  CenterApplication:
    allOf:
      - { $ref: '#/schemas/Center' }
      - type: object
        required: [id, number, remarks, status, reason, appliedAt, decidedAt]
        properties:
          id: { $ref: '../common.yaml#/schemas/Id' }
          number: { type: string, examples: [C100012], x-label: approvals.number }
          remarks: { type: string, examples: [A shop lot in Bangsar that opens six days a week.] }
          status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
          reason: { type: [string, 'null'], examples: [There is a center in that street already.] }
          appliedAt: { $ref: '../common.yaml#/schemas/Instant' }
          decidedAt: { type: [string, 'null'], format: date-time }
