# Each call also needs the permission of the operation that feeds the report.

getReport:
  post:
    operationId: getReport
    tags: [reports]
    summary: A report's definition
    x-permission: common.report
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name]
            properties:
              name: { $ref: '#/schemas/ReportName' }
    responses:
      '200':
        description: The compiled report, as the report block draws it.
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
                  required: [name, title, list, figures, operations]
                  properties:
                    name: { $ref: '#/schemas/ReportName' }
                    title: { description: A text key. }
                    list: { description: The filters and the table. }
                    caption: { description: An expression for the line under the filters. }
                    figures: { description: The figures above the chart. }
                    chart: { description: The chart's axis and series. }
                    body: { description: Blocks between the chart and the table. }
                    operations: { description: The operations that it calls. }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

queryReport:
  post:
    operationId: queryReport
    tags: [reports]
    summary: A report's figures
    x-permission: common.report
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name]
            properties:
              name: { $ref: '#/schemas/ReportName' }
              input: { $ref: '#/schemas/ReportInput' }
    responses:
      '200':
        description: The `data` of the report's own operation.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { type: object, additionalProperties: true }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

exportReport:
  post:
    operationId: exportReport
    tags: [reports]
    summary: A report's table as a file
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
            required: [name]
            properties:
              name: { $ref: '#/schemas/ReportName' }
              input: { $ref: '#/schemas/ReportInput' }
              format: { $ref: 'exports.yaml#/schemas/ExportFormat' }
              columns: { $ref: 'exports.yaml#/schemas/ExportColumns' }
    responses:
      '200':
        description: Every matching row, streamed. A failure midway breaks the connection.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: { type: string, format: binary }
          text/csv:
            schema: { type: string, format: binary }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  ReportName:
    type: string
    description: Its file's name in `schemas/reports`.
    maxLength: 200
    examples: [demoSales]
  ReportInput:
    type: object
    description: The input of the report's own operation, which checks it.
    additionalProperties: true
    x-label: exports.input
