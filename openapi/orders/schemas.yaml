OrderNo: { type: string, x-label: order.number, examples: [O10000012] }
OrderStatus:
  type: string
  enum: [unpaid, awaitingApproval, toShip, toReceive, received, cancelled, refunded]
  x-dictionary: orderStatus
OrderKind:
  type: string
  enum: [repeat, joining, upgrade]
  x-dictionary: orderKind
  x-label: order.kind
OrderSortKey: { type: string, enum: [placedAt] }
Courier:
  type: string
  maxLength: 60
  pattern: &oneLine '^(?=.*[\p{L}\p{N}])[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$'
  x-label: order.courier
  examples: [Pos Laju]
TrackingNo:
  type: string
  maxLength: 60
  pattern: *oneLine
  x-label: order.trackingNo
  examples: [EP482913057MY]
EventText:
  type: string
  maxLength: 200
  pattern: *oneLine
  x-label: order.event
  examples: [Out for delivery]

# What a member enters. The rules read `terms.quote`, `terms.bill` and `terms.balances`.

OrderQuantity:
  type: integer
  minimum: 1
  maximum: 100000
  x-label: order.quantity
  x-messages: { minimum: order.quantityPositive }
  examples: [2]
AddressId:
  type: integer
  minimum: 1
  maximum: 2147483647
  x-label: order.address
  x-messages: { required: order.addressRequired }
  x-rules:
    - { rule: "includes(pluck(terms.quote.addresses, 'id'), value)", message: order.unknownAddress }
SeenTotal:
  type: number
  format: points
  minimum: 0
  maximum: 1000000000
  description: The total that she was shown. It is compared with the server's, and never charged.
  x-label: order.total
  examples: [208]
Remarks: { type: string, maxLength: 200 }
MallPayKind:
  type: string
  enum: [bonus, order, shopping, consumption, repeat]
  x-dictionary: mallPayKind
  x-label: order.payKind
PayKind:
  allOf:
    - $ref: '#/MallPayKind'
  x-messages: { required: order.payKindRequired }
  x-rules:
    - { rule: "value != 'repeat' || !terms.bill.requiresVoucher", message: order.repeatWithVoucher }
    - rule: terms.bill.total - (form.voucher ?? 0) - (form.advertising ?? 0) <= terms.balances[value]
      message: errors.insufficientPoints
      values: { kind: value }
Voucher:
  type: number
  format: points
  minimum: 0
  maximum: 1000000000
  x-label: pointKind.voucher
  x-required: terms.bill.voucherLeast > 0
  x-messages: { required: order.voucherRequired }
  x-rules:
    - rule: value >= terms.bill.voucherLeast
      message: order.tooFewVouchers
      values: { least: terms.bill.voucherLeast }
    - rule: value <= terms.bill.voucherMost
      message: order.tooManyVouchers
      values: { most: terms.bill.voucherMost }
    - rule: value <= terms.balances.voucher
      message: errors.insufficientPoints
      values: { kind: "'voucher'" }
Advertising:
  type: number
  format: points
  minimum: 0
  maximum: 1000000000
  x-label: pointKind.advertising
  x-rules:
    - rule: value <= terms.bill.advertisingMost
      message: order.tooMuchAdvertising
      values: { most: terms.bill.advertisingMost }
    - rule: value <= terms.balances.advertising
      message: errors.insufficientPoints
      values: { kind: "'advertising'" }

PackageGoods:
  type: array
  description: Goods whose prices add up to the package's.
  minItems: 1
  maxItems: 20
  x-label: package.goods
  x-messages: { required: order.productRequired, minItems: order.productRequired }
  items:
    type: object
    additionalProperties: false
    required: [variantId, quantity]
    properties:
      variantId:
        type: integer
        minimum: 1
        maximum: 2147483647
        x-label: order.product
        x-messages: { required: order.productRequired }
        x-rules:
          - rule: includes(pluck(terms.package.offers, 'id'), value)
            message: package.unknownGoods
      quantity: { $ref: '#/OrderQuantity' }
  x-rules:
    - rule: empty(terms.package.price) || terms.quote.goods == terms.package.price
      message: package.amountDiffers
      values: { goods: terms.quote.goods, price: terms.package.price }
DraftGoods:
  type: array
  description: The goods chosen so far. A line that is not complete is left out of the quote.
  maxItems: 20
  x-label: package.goods
  items:
    type: object
    additionalProperties: false
    properties:
      variantId: { type: integer, minimum: 1, maximum: 2147483647, x-label: order.product }
      quantity: { type: number, x-label: order.quantity }

# What the server answers.

OrderLine:
  type: object
  required: [variantId, seriesNo, name, variantName, picture, price, pv, quantity, amount]
  properties:
    variantId: { $ref: '../common.yaml#/schemas/Id' }
    seriesNo: { type: string, x-label: order.seriesNo, examples: [CF-101] }
    name: { type: string, x-label: order.product, examples: [White coffee] }
    variantName: { type: string, x-label: order.variant, examples: [15 sachets] }
    picture: { type: [string, 'null'], format: image, x-label: order.picture }
    price: { type: number, format: points, x-label: order.price, examples: [100] }
    pv: { type: number, format: points, description: Of one unit., examples: [80] }
    quantity: { type: integer, x-label: order.quantity, examples: [2] }
    amount: { type: number, format: points, x-label: order.amount, examples: [200] }
SeenLine:
  type: object
  description: A line as she was shown it.
  additionalProperties: false
  required: [variantId, quantity, price, pv]
  properties:
    variantId: { $ref: '../common.yaml#/schemas/Id' }
    quantity: { type: integer, minimum: 1, maximum: 100000, x-label: order.quantity }
    price:
      {
        type: number,
        format: points,
        minimum: 0,
        maximum: 1000000000,
        x-label: order.price,
        examples: [100],
      }
    pv: { type: number, format: points, minimum: 0, maximum: 1000000000, examples: [80] }
Choice:
  type: object
  required: [id, name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string }

Quote:
  type: object
  description: Goods as the server prices them now, delivered to the chosen or the default address.
  required:
    - lines
    - summary
    - goods
    - freight
    - total
    - pv
    - bundledVoucher
    - bundledAdvertising
    - obstacle
    - addresses
    - addressId
    - shipTo
    - refundWindow
  properties:
    lines: { type: array, items: { $ref: '#/OrderLine' } }
    summary: { type: string, examples: [White coffee (15 sachets) × 2] }
    goods: { type: number, format: points, x-label: order.goods, examples: [200] }
    freight: { type: number, format: points, x-label: order.freight, examples: [8] }
    total: { type: number, format: points, x-label: order.total, examples: [208] }
    pv: { type: number, format: points, examples: [160] }
    bundledVoucher: { type: number, format: points, x-label: order.bundledVoucher, examples: [0] }
    bundledAdvertising:
      { type: number, format: points, x-label: order.bundledAdvertising, examples: [0] }
    obstacle:
      type: [string, 'null']
      description: Why an order of these goods would be refused.
      examples: [null]
    addresses: { type: array, items: { $ref: '#/Choice' } }
    addressId: { type: [integer, 'null'] }
    shipTo: { type: [string, 'null'], examples: ['Tan Wei Ling · 8, Jalan Tasek, 31400 Ipoh'] }
    refundWindow: { type: integer, description: In working days., examples: [10] }
Bill:
  type: object
  description: What has to be paid, and how much of it vouchers and advertising points may pay.
  required: [total, requiresVoucher, voucherLeast, voucherMost, advertisingMost]
  properties:
    total: { type: number, format: points, x-label: order.total, examples: [208] }
    requiresVoucher: { type: boolean, examples: [false] }
    voucherLeast: { type: number, format: points, examples: [0] }
    voucherMost: { type: number, format: points, examples: [20] }
    advertisingMost: { type: number, format: points, examples: [10] }
PaymentTerms:
  type: object
  required: [bill, balances, payKinds]
  properties:
    bill: { $ref: '#/Bill' }
    balances: { $ref: '../common.yaml#/schemas/Balances' }
    payKinds:
      type: array
      items:
        type: object
        required: [id, name]
        properties:
          id: { $ref: '#/MallPayKind' }
          name:
            { type: string, description: With its balance., examples: ['Bonus points · 5,000.00'] }
Settlement:
  allOf:
    - $ref: '#/PaymentTerms'
    - type: object
      required: [quote, seenLines, unpaid, mostUnpaid, unpaidMinutes]
      properties:
        quote: { $ref: '#/Quote' }
        seenLines:
          type: array
          description: To send back as `lines`.
          items: { $ref: '#/SeenLine' }
        unpaid: { type: integer, description: Her orders that wait for payment., examples: [0] }
        mostUnpaid: { type: integer, examples: [3] }
        unpaidMinutes: { type: integer, examples: [30] }
PayOrder:
  allOf:
    - $ref: '#/PaymentTerms'
    - type: object
      required: [number]
      properties:
        number: { $ref: '#/OrderNo' }
PackageTerms:
  type: object
  required: [price, offers]
  properties:
    price:
      type: [number, 'null']
      format: points
      description: What the goods must add up to, once a level is chosen.
      x-label: package.price
      examples: [1000]
    offers:
      type: array
      description: Every package on sale, cheapest first.
      items:
        type: object
        required: [id, name, variantName, picture, price, pv, stock]
        properties:
          id: { $ref: '../common.yaml#/schemas/Id' }
          name: { type: string, examples: [Gold package] }
          variantName: { type: string, examples: [One set] }
          picture: { type: [string, 'null'], format: image }
          price: { type: number, format: points, examples: [500] }
          pv: { type: number, format: points, examples: [400] }
          stock: { type: integer, examples: [20] }
JoiningPayKind: { type: string, enum: [order, declaration], x-label: order.payKind }
JoiningTerms:
  type: object
  required: [levelName, levels, payKinds, package, quote, balances]
  properties:
    levelName:
      { type: string, description: The chosen level or the entry level., examples: [Member] }
    levels:
      type: array
      description: Each with its price. The first is the entry level, which is free.
      items:
        type: object
        required: [id, name]
        properties:
          id: { type: string, examples: [gold] }
          name: { type: string, examples: ['Gold · 1,500.00'] }
    payKinds:
      type: array
      description: Each with its balance. Only a service center has `declaration`.
      items:
        type: object
        required: [id, name]
        properties:
          id: { $ref: '#/JoiningPayKind' }
          name: { type: string, examples: ['Order points · 5,000.00'] }
    package: { $ref: '#/PackageTerms' }
    quote: { $ref: '#/Quote' }
    balances: { $ref: '../common.yaml#/schemas/Balances' }
UpgradeTerms:
  type: object
  required: [isCenter, isSelf, member, levels, package, quote, balances, pendingOrderId]
  properties:
    isCenter: { type: boolean, description: Whether the caller is a service center. }
    isSelf: { type: boolean, description: Whether the member is the caller. }
    member:
      type: [object, 'null']
      description: Who is upgraded. Null for a number that is not in the caller's care.
      required: [memberNo, name, levelName, hasPendingRefund]
      properties:
        memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
        name: { type: string, examples: [Tan Wei Ling] }
        levelName: { type: string, x-label: package.currentLevel, examples: [Silver] }
        hasPendingRefund: { type: boolean, examples: [false] }
    pendingOrderId:
      { type: [integer, 'null'], description: Her upgrade that waits., examples: [null] }
    levels:
      type: array
      description: The levels above hers.
      items:
        type: object
        required: [id, name, label]
        properties:
          id: { type: string, examples: [gold] }
          name: { type: string, examples: [Gold] }
          label:
            {
              type: string,
              description: With the difference in price.,
              examples: ['Gold · 1,000.00'],
            }
    package: { $ref: '#/PackageTerms' }
    quote: { $ref: '#/Quote' }
    balances: { $ref: '../common.yaml#/schemas/Balances' }

OrderRow:
  type: object
  required:
    - id
    - number
    - kind
    - status
    - memberNo
    - memberName
    - title
    - summary
    - picture
    - total
    - pv
    - placedAt
    - consignee
    - phone
    - address
    - courier
    - trackingNo
    - hasPendingRefund
    - can
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    number: { $ref: '#/OrderNo' }
    kind: { $ref: '#/OrderKind' }
    status: { $ref: '#/OrderStatus' }
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    memberName: { type: string, examples: [Tan Wei Ling] }
    title:
      type: string
      description: Its first product, and how many more it has.
      x-label: order.product
      examples: [White coffee]
    summary: { type: string, x-label: order.contents, examples: [White coffee (15 sachets) × 2] }
    picture: { type: [string, 'null'], format: image, x-label: order.picture }
    total: { type: number, format: points, x-label: order.total, examples: [208] }
    pv: { type: number, format: points, examples: [160] }
    placedAt: { type: string, format: date-time, x-label: order.placedAt }
    consignee: { type: string, x-label: order.consignee, examples: [Tan Wei Ling] }
    phone: { type: string, examples: [012-345 6789] }
    address:
      { type: string, x-label: order.address, examples: ['8, Jalan Tasek, 31400 Ipoh, Perak'] }
    courier: { type: [string, 'null'], x-label: order.courier, examples: [Pos Laju] }
    trackingNo: { type: [string, 'null'], x-label: order.trackingNo, examples: [EP482913057MY] }
    hasPendingRefund: { type: boolean, x-label: refund.pending, examples: [false] }
    can:
      type: array
      description: What the caller may do with it now, if she has the permission.
      items: { type: string, enum: [pay, cancel, receive, delete, ship, track, restock] }
OrderList:
  type: object
  required: [rows, total]
  properties:
    rows: { type: array, items: { $ref: '#/OrderRow' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
OrderDetail:
  allOf:
    - $ref: '#/OrderRow'
    - type: object
      required:
        - lines
        - goods
        - freight
        - bundledVoucher
        - bundledAdvertising
        - sellerName
        - storeNo
        - storeName
        - payerNo
        - levelName
        - remarks
        - payment
        - payFailure
        - expiresAt
        - shippedAt
        - receivedAt
        - cancelCause
        - volume
        - upgrade
        - refundOffer
        - refundObstacle
        - refund
      properties:
        lines: { type: array, items: { $ref: '#/OrderLine' } }
        goods: { type: number, format: points, x-label: order.goods, examples: [200] }
        freight: { type: number, format: points, x-label: order.freight, examples: [8] }
        bundledVoucher: { type: number, format: points, x-label: order.bundledVoucher }
        bundledAdvertising: { type: number, format: points, x-label: order.bundledAdvertising }
        sellerName: { type: string, x-label: order.seller, examples: [Rattan] }
        storeNo:
          { type: [string, 'null'], x-label: order.storeNo, description: Null for the company. }
        storeName: { type: string, x-label: order.store, examples: [Rattan] }
        payerNo: { type: string, x-label: order.payer, examples: [M100001] }
        levelName: { type: [string, 'null'], description: A package's level., examples: [Gold] }
        remarks: { type: [string, 'null'] }
        payment:
          type: [object, 'null']
          required: [kind, points, voucher, advertising, transactionNo, paidAt]
          properties:
            kind: { allOf: [$ref: '../common.yaml#/schemas/PointKind'], x-label: order.payKind }
            points: { type: number, format: points, x-label: order.pointsPaid, examples: [188] }
            voucher: { type: number, format: points, x-label: pointKind.voucher, examples: [20] }
            advertising: { type: number, format: points, x-label: pointKind.advertising }
            transactionNo: { type: string, x-label: order.transactionNo, examples: [T0000000481] }
            paidAt: { type: string, format: date-time, x-label: order.paidAt }
        payFailure:
          type: [string, 'null']
          description: Why the payment failed, while the order is unpaid.
        expiresAt: { type: [string, 'null'], format: date-time, x-label: order.expiresAt }
        shippedAt: { type: [string, 'null'], format: date-time, x-label: order.shippedAt }
        receivedAt: { type: [string, 'null'], format: date-time, x-label: order.receivedAt }
        cancelCause: { type: [string, 'null'], enum: [cancelled, expired, declined, null] }
        volume:
          type: [object, 'null']
          description: Where its PV stands with the awards.
          required: [state, countsOn]
          properties:
            state:
              type: string
              enum: [waiting, suspended, counted, void, reversed]
              x-dictionary: volumeState
              x-label: order.volumeState
            countsOn: { type: [string, 'null'], format: date, x-label: order.countsOn }
        upgrade: { oneOf: [$ref: '#/OrderApplication', type: 'null'] }
        refundOffer:
          type: [object, 'null']
          description: The refund that the caller could apply for now.
          required: [rate, amount, until]
          properties:
            rate: { type: number, description: In percent., x-label: refund.rate, examples: [100] }
            amount: { type: number, format: points, x-label: refund.amount, examples: [208] }
            until: { type: string, format: date, x-label: refund.until }
        refundObstacle:
          type: [string, 'null']
          description: Why she cannot, if the order is hers and paid.
        refund:
          description: The latest application for a refund.
          oneOf:
            - allOf:
                - $ref: '#/OrderApplication'
                - type: object
                  required: [rate, amount, deducted, remarks]
                  properties:
                    rate: { type: number, x-label: refund.rate, examples: [100] }
                    amount: { type: number, format: points, x-label: refund.amount }
                    deducted: { type: number, format: points, x-label: refund.deducted }
                    remarks: { type: string, x-label: refund.reason }
            - type: 'null'
OrderApplication:
  type: object
  required: [id, number, status, reason, appliedAt, decidedAt, canCancel]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    number: { type: string, x-label: approvals.number, examples: [R10000012] }
    status: { $ref: '../common.yaml#/schemas/ApprovalStatus' }
    reason: { type: [string, 'null'], description: Why it was rejected. }
    appliedAt: { $ref: '../common.yaml#/schemas/Instant' }
    decidedAt: { type: [string, 'null'], format: date-time }
    canCancel: { type: boolean }
Tracking:
  type: object
  required: [courier, trackingNo, events]
  properties:
    courier: { type: [string, 'null'], x-label: order.courier, examples: [Pos Laju] }
    trackingNo: { type: [string, 'null'], x-label: order.trackingNo, examples: [EP482913057MY] }
    events:
      type: array
      description: Newest first. Shipment and receipt are among them, and have no `id`.
      items:
        type: object
        required: [id, at, text]
        properties:
          id: { type: [integer, 'null'] }
          at: { $ref: '../common.yaml#/schemas/Instant' }
          text: { type: string, x-label: order.event, examples: [Out for delivery] }
ShipmentImport:
  type: object
  required: [shipped, events, problemCount, problems]
  properties:
    shipped: { type: integer, description: The orders that were shipped., examples: [12] }
    events: { type: integer, description: The tracking events that were new., examples: [30] }
    problemCount: { type: integer, examples: [0] }
    problems:
      type: array
      description: The first 200.
      items:
        type: object
        required: [row, column, message]
        properties:
          row: { type: integer, x-label: shipping.row, examples: [4] }
          column: { type: [string, 'null'], x-label: shipping.column, examples: [Courier] }
          message: { type: string, x-label: shipping.problem }

MallSettings:
  type: object
  required: [refundWindow, buyBackRate, buyBackMonths, unpaidMinutes, mostUnpaid, appOnly]
  properties:
    refundWindow:
      type: integer
      minimum: 0
      maximum: 60
      description: In working days.
      x-label: mallSettings.refundWindow
      examples: [10]
    buyBackRate:
      type: integer
      minimum: 1
      maximum: 100
      description: In percent.
      x-label: mallSettings.buyBackRate
      examples: [90]
    buyBackMonths:
      { type: integer, minimum: 0, maximum: 24, x-label: mallSettings.buyBackMonths, examples: [6] }
    unpaidMinutes:
      {
        type: integer,
        minimum: 5,
        maximum: 1440,
        x-label: mallSettings.unpaidMinutes,
        examples: [30],
      }
    mostUnpaid:
      { type: integer, minimum: 1, maximum: 20, x-label: mallSettings.mostUnpaid, examples: [3] }
    appOnly:
      type: array
      description: The kinds of points that a browser cannot pay with.
      uniqueItems: true
      items: { $ref: '#/MallPayKind' }
      x-label: mallSettings.appOnly
