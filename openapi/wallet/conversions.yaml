getConversionTerms:
  post:
    operationId: getConversionTerms
    tags: [conversions]
    summary: What the caller may convert now
    x-permission: conversion.make
    x-effect: read
    responses:
      '200':
        description: Her balances, and what is left of the day's cap.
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
                  required: [bonus, order, dailyCap, leftToday, convertibleBonus, convertibleOrder]
                  properties:
                    bonus:
                      { type: number, format: points, x-label: pointKind.bonus, examples: [5000] }
                    order:
                      { type: number, format: points, x-label: pointKind.order, examples: [5000] }
                    dailyCap: { type: number, format: points, examples: [20000] }
                    leftToday: { type: number, format: points, examples: [20000] }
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
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

convertPoints:
  post:
    operationId: convertPoints
    tags: [conversions]
    summary: Convert between bonus and order points, one for one
    description: Both directions count toward one daily cap.
    x-permission: conversion.make
    x-terms: getConversionTerms
    x-review:
      - { label: conversion.direction, value: form.direction }
      - { label: conversion.points, value: form.points, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [direction, points, transactionPassword]
            properties:
              direction: { $ref: '#/schemas/ConversionDirection' }
              points:
                type: number
                format: points
                exclusiveMinimum: 0
                maximum: 1000000000
                examples: [100]
                x-label: conversion.points
                x-messages:
                  { required: conversion.pointsRequired, exclusiveMinimum: conversion.notPositive }
                x-rules:
                  - rule: "value <= (form.direction == 'orderToBonus' ? terms.order : terms.bonus)"
                    message: errors.insufficientPoints
                    values: { kind: "form.direction == 'orderToBonus' ? 'order' : 'bonus'" }
                  - rule: value <= terms.leftToday
                    message: conversion.exceedsDailyCap
                    values: { cap: terms.dailyCap, left: terms.leftToday }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
    responses:
      '200':
        description: The conversion.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Conversion' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listConversions:
  post:
    operationId: listConversions
    tags: [conversions]
    summary: The caller's conversions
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
              prop: { type: string, enum: [at, points] }
              direction: { $ref: '#/schemas/ConversionDirection' }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of conversions, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Conversion' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  ConversionDirection:
    type: string
    enum: [bonusToOrder, orderToBonus]
    x-dictionary: conversionDirection
    x-label: conversion.direction
    x-messages: { required: conversion.directionRequired }
  Conversion:
    type: object
    required: [id, number, at, direction, points, balanceBefore]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      number: { type: string, x-label: wallet.number, examples: [X10000012] }
      at: { $ref: '../common.yaml#/schemas/Instant' }
      direction: { $ref: '#/schemas/ConversionDirection' }
      points: { type: number, format: points, examples: [100] }
      balanceBefore:
        {
          type: number,
          format: points,
          x-label: wallet.balanceBefore,
          description: Of the kind that was given up.,
          examples: [5000],
        }
