type: object
required: [name, handle, email]
properties:
  name: { type: string, maxLength: 60, x-label: gallery.form.name }
  handle: { type: string, minLength: 3, maxLength: 30, x-label: gallery.form.handle }
  email: { type: string, format: email, x-label: gallery.form.email }
  isCompany: { type: boolean, x-label: gallery.form.isCompany }
  taxNumber:
    type: string
    x-label: gallery.form.taxNumber
    x-hide: '!form.isCompany'
    x-required: form.isCompany
  smallestOrder: { type: number, format: amount, minimum: 0, x-label: gallery.form.smallestOrder }
  largestOrder:
    type: number
    format: amount
    x-label: gallery.form.largestOrder
    x-rules:
      - { rule: value >= form.smallestOrder, message: gallery.form.belowSmallest }
  address:
    type: object
    x-label: gallery.form.optionalAddress
    required: [street, city]
    properties:
      street: { type: string, x-label: gallery.form.street }
      city: { type: string, x-label: gallery.form.city }
