getUpgradeTerms:
  post:
    operationId: getUpgradeTerms
    tags: [orders]
    summary: The levels that a member can upgrade to, and the price of the chosen goods
    x-permission: upgrade.apply
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              memberNo: { type: string, maxLength: 100, description: 'By default, the caller.' }
              level: { type: string, maxLength: 100 }
              goods: { $ref: 'schemas.yaml#/DraftGoods' }
              addressId: { type: integer, minimum: 1, maximum: 2147483647, x-label: order.address }
    responses:
      '200':
        description: The levels, the goods on offer and the quote.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/UpgradeTerms' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

applyForUpgrade:
  post:
    operationId: applyForUpgrade
    tags: [orders]
    summary: Apply for an upgrade, for oneself or as a service center for another
    description: >-
      The shopping points are held and the goods reserved until an administrator decides.
    x-permission: upgrade.apply
    x-terms: getUpgradeTerms
    x-review:
      - { label: upgrade.member, value: "join([terms.member.memberNo, terms.member.name], ' · ')" }
      - { label: upgrade.level, value: "pick(terms.levels, 'id', form.level).name" }
      - { label: package.goods, value: terms.quote.summary }
      - { label: order.address, value: terms.quote.shipTo }
      - { label: order.freight, value: terms.quote.freight, format: points }
      - { label: upgrade.pointsHeld, value: form.total, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [level, goods, addressId, total, transactionPassword]
            properties:
              memberNo:
                type: string
                maxLength: 100
                pattern: '\S'
                description: Somebody in the center's team, or keyed in by it. Left out, the caller herself.
                x-messages: { required: identity.memberNoRequired }
                x-rules:
                  - { rule: terms.isCenter, message: upgrade.notCenter }
                  - { rule: '!terms.isSelf', message: upgrade.ownNumber }
                  - { rule: '!empty(terms.member)', message: upgrade.unknownMember }
                  - { rule: empty(terms.pendingOrderId), message: errors.upgradePending }
                  - {
                      rule: '!(terms.member.hasPendingRefund ?? false)',
                      message: errors.packageRefundPending,
                    }
              level:
                type: string
                maxLength: 100
                x-label: upgrade.level
                x-messages: { required: upgrade.levelRequired }
                x-rules:
                  - {
                      rule: "includes(pluck(terms.levels, 'id'), value)",
                      message: upgrade.levelNotHigher,
                    }
              goods: { $ref: 'schemas.yaml#/PackageGoods' }
              addressId: { $ref: 'schemas.yaml#/AddressId' }
              total: { $ref: 'schemas.yaml#/SeenTotal' }
              remarks: { $ref: 'schemas.yaml#/Remarks' }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
            x-rules:
              - {
                  rule: 'form.memberNo || empty(terms.pendingOrderId)',
                  message: errors.upgradePending,
                }
              - rule: form.memberNo || !(terms.member.hasPendingRefund ?? false)
                message: errors.packageRefundPending
              - rule: terms.quote.goods != terms.package.price || terms.quote.total <= terms.balances.shopping
                message: errors.insufficientPoints
                values: { kind: "'shopping'" }
    responses:
      '200':
        description: The order, which waits for approval.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/OrderDetail' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
