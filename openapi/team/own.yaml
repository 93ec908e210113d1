getPlacementChart:
  post:
    operationId: getPlacementChart
    tags: [teams]
    summary: A member of the caller's placement team, and her places
    description: Without `memberNo`, the caller. A number outside her team answers like a missing one.
    x-permission: team.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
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

getSponsorChart:
  post:
    operationId: getSponsorChart
    tags: [teams]
    summary: A member of the caller's sponsor team, and whom she sponsored
    description: Without `memberNo`, the caller. A number outside her team answers like a missing one.
    x-permission: team.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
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

listTeam:
  post:
    operationId: listTeam
    tags: [teams]
    summary: The caller's team
    x-permission: team.read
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

getTeamSummary:
  post:
    operationId: getTeamSummary
    tags: [teams]
    summary: The areas and team sizes of a member of the caller's team
    description: Without `memberNo`, the caller. A number outside her team answers like a missing one.
    x-permission: team.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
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

getTeamGrowth:
  post:
    operationId: getTeamGrowth
    tags: [teams]
    summary: What the caller's areas gained between two days
    x-permission: team.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [from, to]
            properties:
              from:
                {
                  $ref: '../common.yaml#/schemas/From',
                  x-messages: { required: team.periodRequired },
                }
              to:
                {
                  $ref: '../common.yaml#/schemas/To',
                  x-messages: { required: team.periodRequired },
                }
    responses:
      '200':
        description: New people and new volume, by area.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/TeamGrowth' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
