getWalletRules:
  post:
    operationId: getWalletRules
    tags: [walletSettings]
    summary: The rules of withdrawals, transfers, conversions and grants
    x-permission: admin.wallet.configure
    x-effect: read
    responses:
      '200':
        description: The rules in force.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/WalletRules' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveWalletRules:
  post:
    operationId: saveWalletRules
    tags: [walletSettings]
    summary: Change the wallet's rules
    description: What has been applied for keeps the rates that it was made with.
    x-permission: admin.wallet.configure
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '#/schemas/WalletRules' }
    responses:
      '200':
        description: The rules as they were stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/WalletRules' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listCurrencies:
  post:
    operationId: listCurrencies
    tags: [walletSettings]
    summary: The currencies
    x-permission: admin.wallet.configure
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
              prop: { type: string, enum: [code] }
    responses:
      '200':
        description: One page of currencies.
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
                    rows: { type: array, items: { $ref: '#/schemas/Currency' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

addCurrency:
  post:
    operationId: addCurrency
    tags: [walletSettings]
    summary: Add a currency that remittances may be made in
    x-permission: admin.wallet.configure
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [code, names, rate]
            properties:
              code:
                {
                  type: string,
                  pattern: '^[A-Za-z]{3}$',
                  maxLength: 3,
                  x-label: currency.code,
                  x-messages: { pattern: currency.codeInvalid },
                  examples: [SGD],
                }
              names: { allOf: [{ $ref: '../common.yaml#/schemas/Names' }], x-label: fields.name }
              rate: { $ref: '#/schemas/CurrencyRate' }
    responses:
      '200':
        description: The currency.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Currency' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

updateCurrency:
  post:
    operationId: updateCurrency
    tags: [walletSettings]
    summary: Change a currency's name and rate
    x-permission: admin.wallet.configure
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, names, rate]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              names: { allOf: [{ $ref: '../common.yaml#/schemas/Names' }], x-label: fields.name }
              rate: { $ref: '#/schemas/CurrencyRate' }
    responses:
      '200':
        description: The currency.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Currency' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteCurrency:
  post:
    operationId: deleteCurrency
    tags: [walletSettings]
    summary: Delete a currency other than the Ringgit
    x-permission: admin.wallet.configure
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        $ref: '../common.yaml#/responses/Done'
        description: It is gone. Remittances keep their own copy of its code and rate.
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  WalletRules:
    type: object
    additionalProperties: false
    required:
      [
        withdrawalMinimum,
        withdrawalMultiple,
        withdrawalFeeRate,
        withdrawalDailyCap,
        transferMinimum,
        transferMultiple,
        transferFeeRate,
        conversionDailyCap,
      ]
    properties:
      withdrawalMinimum:
        {
          type: number,
          format: points,
          minimum: 0,
          maximum: 1000000000,
          x-label: withdrawal.minimum,
          examples: [100],
        }
      withdrawalMultiple:
        {
          type: number,
          format: points,
          minimum: 10,
          maximum: 1000000000,
          multipleOf: 10,
          x-label: withdrawal.multiple,
          examples: [10],
        }
      withdrawalFeeRate:
        {
          type: number,
          minimum: 0,
          maximum: 50,
          multipleOf: 0.01,
          x-label: walletRules.feeRate,
          examples: [2],
        }
      withdrawalDailyCap:
        {
          type: number,
          format: points,
          minimum: 0,
          maximum: 1000000000,
          x-label: fields.dailyCap,
          examples: [20000],
        }
      transferMinimum:
        {
          type: number,
          format: points,
          minimum: 0,
          maximum: 1000000000,
          x-label: withdrawal.minimum,
          examples: [10],
        }
      transferMultiple:
        {
          type: number,
          format: points,
          exclusiveMinimum: 0,
          maximum: 1000000000,
          x-label: withdrawal.multiple,
          examples: [10],
        }
      transferFeeRate:
        {
          type: number,
          minimum: 0,
          maximum: 50,
          multipleOf: 0.01,
          x-label: walletRules.feeRate,
          examples: [0],
        }
      conversionDailyCap:
        {
          type: number,
          format: points,
          minimum: 0,
          maximum: 1000000000,
          x-label: fields.dailyCap,
          examples: [20000],
        }
      grantThreshold:
        {
          type: [number, 'null'],
          format: points,
          minimum: 0,
          maximum: 1000000000,
          x-label: walletRules.grantThreshold,
          examples: [10000],
        }
    x-rules:
      - rule: value.withdrawalDailyCap >= max(value.withdrawalMinimum, value.withdrawalMultiple)
        message: walletRules.capTooLow
        field: withdrawalDailyCap
  CurrencyRate:
    {
      type: number,
      description: Money for one point.,
      minimum: 0.001,
      maximum: 9999,
      multipleOf: 0.0001,
      x-label: currency.rate,
      examples: [1],
    }
  Currency:
    type: object
    required: [id, code, name, names, rate, isOriginal]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      code: { type: string, x-label: currency.code, examples: [MYR] }
      name: { type: string, description: In the caller's language., examples: [Ringgit] }
      names: { $ref: '../common.yaml#/schemas/Names' }
      rate: { $ref: '#/schemas/CurrencyRate' }
      isOriginal: { type: boolean, x-label: currency.isOriginal, examples: [false] }
