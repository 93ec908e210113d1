searchMembers:
  post:
    operationId: searchMembers
    tags: [people]
    summary: All members
    x-permission: admin.member.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              search:
                type: string
                maxLength: 100
                description: A whole member number, phone number, email or ID number, or a part of a name.
              level: { type: string, maxLength: 100 }
              status: { $ref: 'schemas.yaml#/MemberStatus' }
              isServiceCenter: { type: boolean, x-label: people.centersOnly }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [joinedAt] }
    responses:
      '200':
        description: One page of members, newest first.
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
                    rows: { type: array, items: { $ref: 'schemas.yaml#/MemberRow' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getMemberTerms:
  post:
    operationId: getMemberTerms
    tags: [people]
    summary: The levels, and whether there is a member yet
    x-permission: admin.member.read
    x-effect: read
    responses:
      '200':
        description: Today's levels, cheapest first.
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
                  required: [levels, hasMembers]
                  properties:
                    levels:
                      type: array
                      items:
                        type: object
                        required: [id, name]
                        properties:
                          id: { type: string, examples: [gold] }
                          name: { type: string, examples: [Gold] }
                    hasMembers: { type: boolean }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getMemberRecord:
  post:
    operationId: getMemberRecord
    tags: [people]
    summary: Everything about one member
    x-permission: admin.member.read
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
        description: The member.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/MemberRecord' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listMemberHistory:
  post:
    operationId: listMemberHistory
    tags: [people]
    summary: A member's joining, moves, level changes and freezes
    x-permission: admin.member.read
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
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day] }
    responses:
      '200':
        description: One page of the events that the awards replay, newest first.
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
                    rows: { type: array, items: { $ref: 'schemas.yaml#/MemberEvent' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listMemberMovements:
  post:
    operationId: listMemberMovements
    tags: [people]
    summary: Every movement of one member's points
    x-permission: admin.member.read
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
              kind: { $ref: '../common.yaml#/schemas/PointKind' }
              cause: { $ref: '../common.yaml#/schemas/MovementCause' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [at, amount] }
    responses:
      '200':
        description: One page of movements, newest first.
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
                    rows: { type: array, items: { $ref: '../wallet/schemas.yaml#/Movement' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
