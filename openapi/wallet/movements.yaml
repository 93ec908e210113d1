getMovementFilters:
  post:
    operationId: getMovementFilters
    tags: [movements]
    summary: What the caller's movements can be filtered by
    x-permission: wallet.read
    x-effect: read
    responses:
      '200':
        description: The kinds and causes, labelled in the caller's language, and her balances.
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
                  required: [kinds, causes, balances]
                  properties:
                    kinds: { type: array, items: { $ref: '../system.yaml#/schemas/Option' } }
                    causes: { type: array, items: { $ref: '../system.yaml#/schemas/Option' } }
                    balances: { $ref: '../common.yaml#/schemas/Balances' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listMovements:
  post:
    operationId: listMovements
    tags: [movements]
    summary: Every movement of the caller's points
    description: Held points leave on applying, and come back unless the application is approved.
    x-permission: wallet.read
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
              prop: { type: string, enum: [at, amount] }
              kind: { $ref: '../common.yaml#/schemas/PointKind' }
              cause: { $ref: '../common.yaml#/schemas/MovementCause' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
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
                data: { $ref: 'schemas.yaml#/MovementPage' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getWallet:
  post:
    operationId: getWallet
    tags: [movements]
    summary: The caller's points and limits
    x-permission: wallet.read
    x-effect: read
    responses:
      '200':
        description: Her balances, what is held, what she may withdraw and convert today, and what she owes.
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
                  required:
                    [available, held, withdrawable, convertibleBonus, convertibleOrder, owed]
                  properties:
                    available: { $ref: '../common.yaml#/schemas/Balances' }
                    held: { $ref: '../common.yaml#/schemas/Balances' }
                    withdrawable: { type: number, format: points, examples: [5000] }
                    convertibleBonus:
                      {
                        type: number,
                        format: points,
                        x-label: conversion.convertibleBonus,
                        examples: [5000],
                      }
                    convertibleOrder:
                      {
                        type: number,
                        format: points,
                        x-label: conversion.convertibleOrder,
                        examples: [5000],
                      }
                    owed: { $ref: 'schemas.yaml#/Owed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
