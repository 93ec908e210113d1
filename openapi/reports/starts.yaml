initPerformanceReport:
  post:
    operationId: initPerformanceReport
    tags: [reports]
    summary: The performance report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initIncomeReport:
  post:
    operationId: initIncomeReport
    tags: [reports]
    summary: The income report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initDailyIncomeReport:
  post:
    operationId: initDailyIncomeReport
    tags: [reports]
    summary: The daily income report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initAnalysisReport:
  post:
    operationId: initAnalysisReport
    tags: [reports]
    summary: The analysis report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initRankingReport:
  post:
    operationId: initRankingReport
    tags: [reports]
    summary: The ranking report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initRegionReport:
  post:
    operationId: initRegionReport
    tags: [reports]
    summary: The region report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initTaxReport:
  post:
    operationId: initTaxReport
    tags: [reports]
    summary: The tax report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initWelfareReport:
  post:
    operationId: initWelfareReport
    tags: [reports]
    summary: The welfare report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

initYearlyIncomeReport:
  post:
    operationId: initYearlyIncomeReport
    tags: [reports]
    summary: The yearly income report’s definition and date presets
    x-permission: common.report
    x-effect: read
    responses:
      '200': { $ref: '#/responses/Start' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

responses:
  Start:
    description: What a client needs before it asks for figures.
    content:
      application/json:
        schema:
          type: object
          required: [code, message, data]
          properties:
            code: { type: integer, const: 1 }
            message: { type: string }
            data: { $ref: 'schemas.yaml#/ReportStart' }
