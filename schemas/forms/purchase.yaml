type: object
required: [lines, payment]
properties:
  lines:
    type: array
    minItems: 1
    maxItems: 5
    x-label: gallery.form.lines
    items:
      type: object
      required: [item, quantity, price]
      properties:
        item: { type: string, x-label: gallery.form.item }
        quantity: { type: integer, minimum: 1, default: 1, x-label: gallery.form.quantity }
        price: { type: number, format: amount, minimum: 0, x-label: gallery.form.price }
  payment:
    x-label: gallery.form.payment
    oneOf:
      - type: object
        x-label: gallery.form.byTransfer
        required: [method, bank, account]
        properties:
          method: { const: transfer }
          bank: { type: string, x-label: gallery.form.bank }
          account: { type: string, pattern: '^[0-9]{6,20}$', x-label: gallery.form.account }
      - type: object
        x-label: gallery.form.byCheque
        required: [method, payee]
        properties:
          method: { const: cheque }
          payee: { type: string, x-label: gallery.form.payee }
      - type: object
        x-label: gallery.form.inCash
        required: [method]
        properties:
          method: { const: cash }
