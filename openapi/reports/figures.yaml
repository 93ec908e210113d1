# A range has at most 1,100 days. docs/reports.md says what each figure means.

getPerformanceReport:
  post:
    operationId: getPerformanceReport
    tags: [reports]
    summary: Orders by kind and volume by area, per day
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              period: { $ref: 'schemas.yaml#/Period' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day] }
    responses:
      '200':
        description: The days on which something happened, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PerformanceReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getIncomeReport:
  post:
    operationId: getIncomeReport
    tags: [reports]
    summary: Income per award, and what came off it
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [amount] }
    responses:
      '200':
        description: The nine awards, then the deductions. Together they are the net.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/IncomeReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getDailyIncomeReport:
  post:
    operationId: getDailyIncomeReport
    tags: [reports]
    summary: Each award per day
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              period: { $ref: 'schemas.yaml#/Period' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day, gross] }
    responses:
      '200':
        description: The days with awards, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/DailyIncomeReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getAnalysisReport:
  post:
    operationId: getAnalysisReport
    tags: [reports]
    summary: Indicators by day, week or month
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              period: { $ref: 'schemas.yaml#/Period' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day] }
    responses:
      '200':
        description: The periods in which something happened, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/AnalysisReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getRankingReport:
  post:
    operationId: getRankingReport
    tags: [reports]
    summary: The hundred best by income, sales or team growth
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              by: { $ref: 'schemas.yaml#/RankingBasis' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [rank] }
    responses:
      '200':
        description: The best first. A member gets no number, and no name in full but her own.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/RankingReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getRegionReport:
  post:
    operationId: getRegionReport
    tags: [reports]
    summary: Members and sales by country and state
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [members, sales] }
    responses:
      '200':
        description: The states with members or orders, by sales.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/RegionReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getTaxReport:
  post:
    operationId: getTaxReport
    tags: [reports]
    summary: Gross and tax withheld, per day
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              period: { $ref: 'schemas.yaml#/Period' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day, tax] }
    responses:
      '200':
        description: The days with a payout, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/TaxReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getWelfareReport:
  post:
    operationId: getWelfareReport
    tags: [reports]
    summary: Welfare pools per month and level
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [month] }
    responses:
      '200':
        description: The months that ended in the range, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/WelfareReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getYearlyIncomeReport:
  post:
    operationId: getYearlyIncomeReport
    tags: [reports]
    summary: Income per month, with each year’s total
    x-permission: common.report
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
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              memberNo: { $ref: 'schemas.yaml#/WhoseFigures' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [month] }
    responses:
      '200':
        description: Every month of the range, oldest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/YearlyIncomeReport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
