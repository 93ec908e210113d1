listAddresses:
  post:
    operationId: listAddresses
    tags: [addresses]
    summary: The caller's delivery addresses
    x-permission: address.manage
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
              prop: { type: string, enum: [id] }
    responses:
      '200':
        description: One page of addresses. The default comes first, and then the newest.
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
                    rows: { type: array, items: { $ref: 'addressSchemas.yaml#/Address' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getAddressTerms:
  post:
    operationId: getAddressTerms
    tags: [addresses]
    summary: The terms of adding an address
    x-permission: address.manage
    x-effect: read
    responses:
      '200':
        description: How many addresses the caller has and may have, and her name as a suggestion.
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
                  required: [count, limit, consignee]
                  properties:
                    count: { type: integer, examples: [1] }
                    limit: { type: integer, examples: [20] }
                    consignee: { $ref: 'addressSchemas.yaml#/Consignee' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

addAddress:
  post:
    operationId: addAddress
    tags: [addresses]
    summary: Add a delivery address
    description: A member's first address is her default.
    x-permission: address.manage
    x-terms: getAddressTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [consignee, phone, state, city, district, postcode, street]
            properties:
              consignee: { $ref: 'addressSchemas.yaml#/Consignee' }
              phone: { $ref: 'addressSchemas.yaml#/ConsigneePhone' }
              country: { $ref: 'places.yaml#/DeliveryCountry' }
              state: { $ref: 'places.yaml#/State' }
              city: { $ref: 'addressSchemas.yaml#/City' }
              district: { $ref: 'addressSchemas.yaml#/District' }
              postcode: { $ref: '../members/schemas.yaml#/Postcode' }
              street: { $ref: 'addressSchemas.yaml#/Street' }
              isDefault: { $ref: 'addressSchemas.yaml#/IsDefault' }
            x-rules:
              - {
                  rule: terms.count < terms.limit,
                  message: address.tooMany,
                  values: { limit: terms.limit },
                }
    responses:
      '200':
        description: The address as it was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'addressSchemas.yaml#/Address' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getAddress:
  post:
    operationId: getAddress
    tags: [addresses]
    summary: One of the caller's addresses
    x-permission: address.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The address.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'addressSchemas.yaml#/Address' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

updateAddress:
  post:
    operationId: updateAddress
    tags: [addresses]
    summary: Replace an address
    description: Orders keep the address that they were made with. The default stays so until another is chosen.
    x-permission: address.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, consignee, phone, state, city, district, postcode, street]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              consignee: { $ref: 'addressSchemas.yaml#/Consignee' }
              phone: { $ref: 'addressSchemas.yaml#/ConsigneePhone' }
              country: { $ref: 'places.yaml#/DeliveryCountry' }
              state: { $ref: 'places.yaml#/State' }
              city: { $ref: 'addressSchemas.yaml#/City' }
              district: { $ref: 'addressSchemas.yaml#/District' }
              postcode: { $ref: '../members/schemas.yaml#/Postcode' }
              street: { $ref: 'addressSchemas.yaml#/Street' }
              isDefault: { $ref: 'addressSchemas.yaml#/IsDefault' }
    responses:
      '200':
        description: The address as it was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'addressSchemas.yaml#/Address' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

setDefaultAddress:
  post:
    operationId: setDefaultAddress
    tags: [addresses]
    summary: Make an address the default
    x-permission: address.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        $ref: '../common.yaml#/responses/Done'
        description: It is now the only default.
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteAddress:
  post:
    operationId: deleteAddress
    tags: [addresses]
    summary: Delete an address
    x-permission: address.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        $ref: '../common.yaml#/responses/Done'
        description: The address is gone. If it was the default, the newest takes its place.
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listCities:
  post:
    operationId: listCities
    tags: [addresses]
    summary: A state's cities
    x-permission: common.place
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [state]
            properties:
              state: { $ref: 'places.yaml#/State' }
    responses:
      '200':
        description: All of them, by name.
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
                  required: [rows]
                  properties:
                    rows:
                      {
                        type: array,
                        items:
                          {
                            type: object,
                            required: [name],
                            properties: { name: { type: string, examples: [Klang] } },
                          },
                      }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listDistricts:
  post:
    operationId: listDistricts
    tags: [addresses]
    summary: A state's districts
    x-permission: common.place
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [state]
            properties:
              state: { $ref: 'places.yaml#/State' }
    responses:
      '200':
        description: All of them, by name.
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
                  required: [rows]
                  properties:
                    rows:
                      {
                        type: array,
                        items:
                          {
                            type: object,
                            required: [name],
                            properties: { name: { type: string, examples: [Klang] } },
                          },
                      }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

checkPostcode:
  post:
    operationId: checkPostcode
    tags: [addresses]
    summary: Check that a postcode is one of a state's
    x-permission: common.place
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [state, postcode]
            properties:
              state: { $ref: 'places.yaml#/State' }
              postcode: { $ref: '../members/schemas.yaml#/Postcode' }
    responses:
      '200':
        description: The city that it belongs to.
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
                  required: [city]
                  properties:
                    city: { $ref: 'addressSchemas.yaml#/City' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
