getAwardStanding:
  post:
    operationId: getAwardStanding
    tags: [awards]
    summary: What a member owes, and how far awards are worked out
    x-permission: common.award
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              memberNo: { $ref: 'schemas.yaml#/Whose' }
    responses:
      '200':
        description: Her standing as of the last close.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/AwardStanding' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listAwardDays:
  post:
    operationId: listAwardDays
    tags: [awards]
    summary: The days on which a member had awards
    x-permission: common.award
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              memberNo: { $ref: 'schemas.yaml#/Whose' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day] }
    responses:
      '200':
        description: One page of days, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/AwardDayList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getAwardDay:
  post:
    operationId: getAwardDay
    tags: [awards]
    summary: How one day's awards were paid out
    x-permission: common.award
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [day]
            properties:
              memberNo: { $ref: 'schemas.yaml#/Whose' }
              day: { $ref: '../common.yaml#/schemas/From' }
    responses:
      '200':
        description: The payout. A closed day without awards has zeros.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/AwardPayout' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listAwardLines:
  post:
    operationId: listAwardLines
    tags: [awards]
    summary: Award lines, each with its explanation
    x-permission: common.award
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              memberNo: { $ref: 'schemas.yaml#/Whose' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              award: { $ref: 'schemas.yaml#/Award' }
              onlyReversals: { type: boolean, x-label: awards.onlyReversals }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day] }
    responses:
      '200':
        description: One page of lines, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/AwardLineList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
