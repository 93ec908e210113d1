getAnyPlacementChart:
  post:
    operationId: getAnyPlacementChart
    tags: [teams]
    summary: Any member, and her places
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
              memberNo: { $ref: 'schemas.yaml#/TeamTop' }
    responses:
      '200':
        description: The member, and her left, right and third place.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/TeamChart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getAnySponsorChart:
  post:
    operationId: getAnySponsorChart
    tags: [teams]
    summary: Any member, and whom she sponsored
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
              memberNo: { $ref: 'schemas.yaml#/TeamTop' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { $ref: 'schemas.yaml#/TeamSortKey' }
    responses:
      '200':
        description: The member, and one page of her recruits, earliest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/TeamChart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listAnyTeam:
  post:
    operationId: listAnyTeam
    tags: [teams]
    summary: Any member's team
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
              memberNo: { $ref: 'schemas.yaml#/TeamTop' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { $ref: 'schemas.yaml#/TeamSortKey' }
              part: { $ref: 'schemas.yaml#/TeamPart' }
              search: { $ref: 'schemas.yaml#/TeamSearch' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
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
                data: { $ref: 'schemas.yaml#/TeamList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getAnyTeamSummary:
  post:
    operationId: getAnyTeamSummary
    tags: [teams]
    summary: Any member's areas and team sizes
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
              memberNo: { $ref: 'schemas.yaml#/TeamTop' }
    responses:
      '200':
        description: People and layers as of now, and volumes as of the last close.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/TeamSummary' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
