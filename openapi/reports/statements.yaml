listWelfareAwards:
  post:
    operationId: listWelfareAwards
    tags: [reports]
    summary: Each welfare award that was paid
    x-permission: common.report
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day] }
    responses:
      '200':
        description: One page of awards, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/WelfareAwardList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getYearStatement:
  post:
    operationId: getYearStatement
    tags: [reports]
    summary: A member’s income of one calendar year
    x-permission: common.report
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              year: { $ref: 'schemas.yaml#/Year' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
    responses:
      '200':
        description: By award and by month. By default, of the present year.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/YearStatement' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listReportableMembers:
  post:
    operationId: listReportableMembers
    tags: [reports]
    summary: The members whose year’s income is above the CP58 threshold
    x-permission: admin.report.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              year: { $ref: 'schemas.yaml#/Year' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [total] }
    responses:
      '200':
        description: One page of members, the highest income first. By default, of the present year.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/ReportableMemberList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listDayEarners:
  post:
    operationId: listDayEarners
    tags: [reports]
    summary: Who earned on one day
    x-permission: admin.report.read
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
              day: { $ref: '../common.yaml#/schemas/From' }
              award: { $ref: '../awards/schemas.yaml#/Award' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [amount] }
    responses:
      '200':
        description: One page of members, the highest amount first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/DayEarnerList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getReportSettings:
  post:
    operationId: getReportSettings
    tags: [reports]
    summary: The CP58 threshold
    x-permission: admin.report.read
    x-effect: read
    responses:
      '200':
        description: The settings.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/ReportSettings' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveReportSettings:
  post:
    operationId: saveReportSettings
    tags: [reports]
    summary: Changes the CP58 threshold
    x-permission: admin.report.configure
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [threshold]
            properties:
              threshold: { $ref: 'schemas.yaml#/Threshold' }
    responses:
      '200':
        description: The settings as they now are.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/ReportSettings' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
