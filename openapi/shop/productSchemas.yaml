CatalogueNames: { allOf: [{ $ref: '../common.yaml#/schemas/Names' }], x-label: fields.name }
Descriptions:
  type: object
  description: Markdown. A language that is left out shows another's.
  additionalProperties: false
  x-label: product.description
  properties:
    zh-cn: { type: string, maxLength: 10000, x-label: languages.zhCn }
    zh-tw: { type: string, maxLength: 10000, x-label: languages.zhTw }
    en: { type: string, maxLength: 10000, x-label: languages.en }
    ja: { type: string, maxLength: 10000, x-label: languages.ja }
PackageKind:
  type: string
  description: A package is offered for joining and upgrading, and not in the shop.
  enum: [gold, platinumB, promotion]
  x-dictionary: packageKind
  x-label: product.package
VoucherRate:
  {
    type: integer,
    description: In percent of the price.,
    minimum: 0,
    maximum: 100,
    examples: [20],
    x-label: product.voucherRate,
  }
AdvertisingRate:
  {
    type: integer,
    description: In percent of the price.,
    minimum: 0,
    maximum: 100,
    examples: [10],
    x-label: product.advertisingRate,
  }
BundledVoucher:
  {
    type: number,
    format: points,
    minimum: 0,
    maximum: 1000000,
    examples: [5],
    x-label: product.bundledVoucher,
  }
BundledAdvertising:
  {
    type: number,
    format: points,
    minimum: 0,
    maximum: 1000000,
    examples: [5],
    x-label: product.bundledAdvertising,
  }
CategoryPosition:
  {
    type: integer,
    description: Lower comes first. A new category goes last by default.,
    minimum: 0,
    maximum: 1000000,
    examples: [10],
    x-label: category.position,
  }

VariantInput:
  type: object
  additionalProperties: false
  required: [names, price]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    names: { $ref: '#/CatalogueNames' }
    price:
      type: number
      format: points
      exclusiveMinimum: 0
      maximum: 1000000
      examples: [24.9]
      x-label: product.price
    pv:
      type: number
      format: points
      description: Left out, it is the plan's PV ratio of the price.
      minimum: 0
      maximum: 1000000
      examples: [19.92]
      x-label: fields.pv
    openingStock:
      type: integer
      minimum: 0
      maximum: 1000000
      x-label: product.openingStock
      x-hide: '!empty(parent.id)'
    isOffered: { type: boolean, default: true, x-label: product.isOnSale }

ProductFields:
  type: object
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    version:
      type: integer
      description: As it was loaded. The call is refused if somebody has saved the product since.
      minimum: 1
      maximum: 2147483647
    seriesNo:
      type: string
      maxLength: 40
      pattern: '\S'
      examples: [DR-101]
      x-label: product.seriesNo
    names: { $ref: '#/CatalogueNames' }
    descriptions: { $ref: '#/Descriptions' }
    categoryId: { $ref: 'schemas.yaml#/CategoryId' }
    package: { $ref: '#/PackageKind' }
    pictures:
      type: array
      description: URLs in the media library. The first is the cover.
      maxItems: 10
      items: { type: string, format: image, maxLength: 200 }
      x-label: product.pictures
    video: { type: string, format: file, maxLength: 200, x-label: product.video }
    isOnSale: { type: boolean, default: true, x-label: product.isOnSale }
    isSpecial: { type: boolean, x-label: product.isSpecial }
    supplierNo: { type: string, maxLength: 40, examples: [M100003], x-label: product.supplierNo }
    purchasePhone:
      type: string
      maxLength: 40
      pattern: '^[+(]*[0-9][0-9 ()-]{6,}$'
      examples: [03-0000 0000]
      x-label: product.purchasePhone
      x-messages: { pattern: product.phoneInvalid }
    country: { $ref: 'places.yaml#/DeliveryCountry' }
    minimumQuantity: { $ref: 'schemas.yaml#/MinimumQuantity' }
    excludedStates:
      type: array
      uniqueItems: true
      items: { $ref: 'places.yaml#/State' }
      x-label: product.excludedStates
    freightWest:
      type: number
      format: points
      description: For each unit. Without it, the goods travel at the standard freight.
      minimum: 0
      maximum: 100000
      examples: [5]
      x-label: freight.west
      x-required: '!empty(form.freightEast)'
    freightEast:
      type: number
      format: points
      minimum: 0
      maximum: 100000
      examples: [12]
      x-label: freight.east
      x-required: '!empty(form.freightWest)'
    voucherRate: { $ref: '#/VoucherRate' }
    requiresVoucher:
      type: boolean
      x-label: product.requiresVoucher
      x-rules:
        - { rule: '!value || (form.voucherRate ?? 0) > 0', message: product.voucherRateNeeded }
    advertisingRate:
      allOf: [{ $ref: '#/AdvertisingRate' }]
      x-rules:
        - { rule: value + (form.voucherRate ?? 0) <= 100, message: product.sharesTooLarge }
    bundledVoucher: { $ref: '#/BundledVoucher' }
    bundledAdvertising: { $ref: '#/BundledAdvertising' }
    variants:
      type: array
      minItems: 1
      maxItems: 50
      items: { $ref: '#/VariantInput' }
      x-label: product.variants
      x-messages: { required: product.variantNeeded, minItems: product.variantNeeded }

ProductInput:
  allOf: [{ $ref: '#/ProductFields' }]
  unevaluatedProperties: false
  required: [seriesNo, names, variants]

ProductDraft:
  allOf:
    - $ref: '#/ProductFields'
    - type: object
      required: [pvRatio]
      properties:
        pvRatio: { type: number, description: In percent of the price., examples: [80] }

ProductRow:
  type: object
  required:
    [id, seriesNo, name, picture, category, price, stock, sales, isOnSale, isSpecial, createdAt]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    seriesNo: { type: string, examples: [DR-101], x-label: product.seriesNo }
    name: { $ref: 'schemas.yaml#/GoodsName' }
    picture: { $ref: 'schemas.yaml#/Cover' }
    category: { type: [string, 'null'], examples: [Drinks], x-label: product.category }
    package: { $ref: '#/PackageKind' }
    price: { $ref: 'schemas.yaml#/Price' }
    stock: { $ref: 'schemas.yaml#/Stock' }
    sales: { $ref: 'schemas.yaml#/Sales' }
    isOnSale: { type: boolean, x-label: product.isOnSale }
    isSpecial: { type: boolean, x-label: product.isSpecial }
    createdAt: { $ref: '../common.yaml#/schemas/Instant' }

Category:
  type: object
  required: [id, name, names, position, productCount]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, description: In the caller's language., examples: [Drinks] }
    names: { $ref: '#/CatalogueNames' }
    position: { $ref: '#/CategoryPosition' }
    productCount: { type: integer, examples: [4], x-label: category.productCount }

StockRow:
  type: object
  required: [id, seriesNo, name, variantName, stock, sales, isOnSale]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    seriesNo: { type: string, examples: [DR-101], x-label: product.seriesNo }
    name: { $ref: 'schemas.yaml#/GoodsName' }
    variantName: { $ref: 'schemas.yaml#/VariantName' }
    stock: { $ref: 'schemas.yaml#/Stock' }
    sales: { $ref: 'schemas.yaml#/Sales' }
    isOnSale: { type: boolean, x-label: product.isOnSale }

StockMovement:
  type: object
  required: [id, at, cause, change, stock, reference, actor]
  properties:
    id: { type: integer }
    at: { $ref: '../common.yaml#/schemas/Instant' }
    cause: { type: string, enum: [opening, adjusted, ordered, returned], x-dictionary: stockCause }
    change: { type: integer, examples: [24], x-label: stock.change }
    stock: { type: integer, examples: [120], x-label: stock.after }
    reference:
      {
        type: string,
        description: "An order's number, or a reason.",
        examples: [Delivery],
        x-label: stock.reference,
      }
    actor: { type: [string, 'null'], examples: [admin] }

FreightRates:
  type: object
  description: Paid once for an order, and waived from a price of goods. With no such price, never.
  additionalProperties: false
  required: [west, east]
  properties:
    west:
      {
        type: number,
        format: points,
        minimum: 0,
        maximum: 100000,
        examples: [8],
        x-label: freight.standard,
      }
    westFreeFrom:
      {
        type: [number, 'null'],
        format: points,
        minimum: 0,
        maximum: 1000000000,
        examples: [150],
        x-label: freight.freeFrom,
      }
    east:
      {
        type: number,
        format: points,
        minimum: 0,
        maximum: 100000,
        examples: [15],
        x-label: freight.standard,
      }
    eastFreeFrom:
      {
        type: [number, 'null'],
        format: points,
        minimum: 0,
        maximum: 1000000000,
        examples: [300],
        x-label: freight.freeFrom,
      }
