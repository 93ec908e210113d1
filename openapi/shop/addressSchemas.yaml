Consignee:
  allOf: [{ $ref: '../members/schemas.yaml#/PersonName' }]
  x-label: address.consignee
  x-messages: { required: address.consigneeRequired, pattern: identity.nameInvalid }
ConsigneePhone:
  allOf: [{ $ref: '../members/schemas.yaml#/Phone' }]
  x-messages: { required: address.phoneRequired }
City:
  type: string
  description: One of those that `listCities` gives for the state.
  minLength: 1
  maxLength: 100
  examples: [Klang]
  x-label: address.city
  x-messages: { required: address.cityRequired }
District:
  type: string
  description: One of those that `listDistricts` gives for the state.
  minLength: 1
  maxLength: 100
  examples: [Klang]
  x-label: address.district
  x-messages: { required: address.districtRequired }
Street:
  type: string
  maxLength: 200
  pattern: '\S'
  examples: ['12, Jalan Meru']
  x-label: address.street
  x-messages: { required: address.streetRequired }
IsDefault: { type: boolean, x-label: address.isDefault }

Address:
  type: object
  required:
    [id, consignee, phone, country, state, city, district, postcode, street, line, isDefault]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    consignee: { $ref: '#/Consignee' }
    phone: { type: string, examples: [012-345 6789] }
    country: { $ref: 'places.yaml#/DeliveryCountry' }
    state: { $ref: 'places.yaml#/State' }
    city: { $ref: '#/City' }
    district: { $ref: '#/District' }
    postcode: { type: string, examples: ['41050'], x-label: identity.postcode }
    street: { $ref: '#/Street' }
    line:
      type: string
      description: The whole address, with the state in the caller's language.
      examples: ['12, Jalan Meru, 41050 Klang, Selangor']
      x-label: address.line
    isDefault: { $ref: '#/IsDefault' }
