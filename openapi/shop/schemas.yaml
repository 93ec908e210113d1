Search:
  type: string
  description: Words of a name, in any language, or of a series number. All must be found.
  maxLength: 100
CategoryId: { allOf: [{ $ref: '../common.yaml#/schemas/Id' }], x-label: product.category }
VariantId:
  allOf: [{ $ref: '../common.yaml#/schemas/Id' }]
  x-label: product.variant
  x-messages: { required: cart.pickVariant }
Quantity:
  type: integer
  minimum: 1
  maximum: 9999
  examples: [2]
  x-label: cart.quantity
  x-messages: { minimum: cart.quantityAboveZero }
MinimumQuantity:
  { type: integer, minimum: 1, maximum: 9999, examples: [1], x-label: product.minimumQuantity }
Stock: { type: integer, examples: [120], x-label: product.stock }
Sales:
  {
    type: integer,
    description: 'Units ordered, less those returned.',
    examples: [36],
    x-label: product.sales,
  }
Price: { type: number, format: points, examples: [24.9], x-label: product.price }
Pv: { type: number, format: points, examples: [19.92], x-label: fields.pv }
GoodsName:
  {
    type: string,
    description: In the caller's language.,
    examples: [Ipoh white coffee],
    x-label: product.product,
  }
VariantName:
  {
    type: string,
    description: In the caller's language.,
    examples: [15 sachets],
    x-label: product.variant,
  }
Cover: { type: [string, 'null'], format: image, x-label: product.picture }
VideoUrl: { type: [string, 'null'], format: file, examples: [null], x-label: product.video }

Goods:
  type: object
  description: A product in the shop. Its price and PV are those of its cheapest variant on offer.
  required: [id, name, picture, video, price, pv, stock, sales, mark]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { $ref: '#/GoodsName' }
    picture: { $ref: '#/Cover' }
    video: { $ref: '#/VideoUrl' }
    price: { $ref: '#/Price' }
    pv: { $ref: '#/Pv' }
    stock: { $ref: '#/Stock' }
    sales: { $ref: '#/Sales' }
    mark:
      type: array
      items: { type: string, enum: [soldOut, special, voucher], x-dictionary: goodsMark }
      x-label: shop.mark

GoodsDetail:
  type: object
  required:
    [
      id,
      name,
      description,
      seriesNo,
      category,
      pictures,
      video,
      isOnSale,
      sales,
      supplier,
      purchasePhone,
      minimumQuantity,
      excludedStates,
      freight,
      voucherRate,
      requiresVoucher,
      advertisingRate,
      bundledVoucher,
      bundledAdvertising,
      variants,
    ]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { $ref: '#/GoodsName' }
    description: { type: string, format: markdown, x-label: product.description }
    seriesNo: { type: string, examples: [DR-101], x-label: product.seriesNo }
    category: { type: [string, 'null'], examples: [Drinks], x-label: product.category }
    pictures: { type: array, items: { type: string, format: image }, x-label: product.pictures }
    video: { $ref: '#/VideoUrl' }
    isOnSale: { type: boolean, examples: [true] }
    sales: { $ref: '#/Sales' }
    supplier:
      type: [string, 'null']
      description: The supplying member's number.
      examples: [M100003]
      x-label: product.supplierNo
    purchasePhone:
      { type: [string, 'null'], examples: [03-0000 0000], x-label: product.purchasePhone }
    minimumQuantity: { $ref: '#/MinimumQuantity' }
    excludedStates:
      { type: array, items: { $ref: 'places.yaml#/State' }, x-label: product.excludedStates }
    freight:
      type: object
      required: [isPerUnit, west, east, westFreeFrom, eastFreeFrom]
      properties:
        isPerUnit:
          {
            type: boolean,
            description: 'Otherwise it is the standard freight, paid once for an order.',
          }
        west: { type: number, format: points, examples: [8] }
        east: { type: number, format: points, examples: [15] }
        westFreeFrom: { type: [number, 'null'], format: points, examples: [150] }
        eastFreeFrom: { type: [number, 'null'], format: points, examples: [300] }
    voucherRate: { $ref: 'productSchemas.yaml#/VoucherRate' }
    requiresVoucher: { type: boolean }
    advertisingRate: { $ref: 'productSchemas.yaml#/AdvertisingRate' }
    bundledVoucher: { $ref: 'productSchemas.yaml#/BundledVoucher' }
    bundledAdvertising: { $ref: 'productSchemas.yaml#/BundledAdvertising' }
    variants:
      type: array
      items:
        type: object
        required: [id, name, price, pv, stock]
        properties:
          id: { $ref: '../common.yaml#/schemas/Id' }
          name: { $ref: '#/VariantName' }
          price: { $ref: '#/Price' }
          pv: { $ref: '#/Pv' }
          stock: { $ref: '#/Stock' }

CartLine:
  type: object
  required:
    [
      id,
      productId,
      variantId,
      name,
      variantName,
      picture,
      price,
      pv,
      quantity,
      amount,
      stock,
      minimumQuantity,
      isAvailable,
      isSelected,
    ]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    variantId: { $ref: '../common.yaml#/schemas/Id' }
    name: { $ref: '#/GoodsName' }
    variantName: { $ref: '#/VariantName' }
    picture: { $ref: '#/Cover' }
    price: { $ref: '#/Price' }
    pv: { $ref: '#/Pv' }
    quantity: { $ref: '#/Quantity' }
    amount: { type: number, format: points, examples: [49.8] }
    stock: { $ref: '#/Stock' }
    minimumQuantity: { $ref: '#/MinimumQuantity' }
    isAvailable:
      type: boolean
      description: False while it is sold out or withdrawn. It is then never selected.
      examples: [true]
    isSelected: { type: boolean }
    fault:
      type: string
      description: Why it cannot be bought as it stands.
      enum: [withdrawn, soldOut, tooFew, belowMinimum]
      x-dictionary: cartFault
      x-label: fields.status

Cart:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/CartLine' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary:
      type: object
      description: Of the selected lines, before freight.
      required: [units, goodsAmount, goodsPv]
      properties:
        units: { type: integer, examples: [3], x-label: cart.quantity }
        goodsAmount: { type: number, format: points, examples: [74.7], x-label: cart.total }
        goodsPv: { $ref: '#/Pv' }
