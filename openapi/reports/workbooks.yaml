exportIncomeReport:
  post:
    operationId: exportIncomeReport
    tags: [reports]
    summary: The income report as a workbook
    x-permission: common.report
    x-effect: read
    x-slow: true
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [from, to]
            properties:
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
    responses:
      '200': { $ref: '#/responses/Workbook' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

exportRegionReport:
  post:
    operationId: exportRegionReport
    tags: [reports]
    summary: The region report as a workbook
    x-permission: common.report
    x-effect: read
    x-slow: true
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [from, to]
            properties:
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
    responses:
      '200': { $ref: '#/responses/Workbook' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

exportYearlyIncomeReport:
  post:
    operationId: exportYearlyIncomeReport
    tags: [reports]
    summary: The yearly income report as a workbook
    x-permission: common.report
    x-effect: read
    x-slow: true
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [from, to]
            properties:
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
    responses:
      '200': { $ref: '#/responses/Workbook' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

responses:
  Workbook:
    description: The report’s table, with its summary as the last row.
    content:
      application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
        schema: { type: string, format: binary }
