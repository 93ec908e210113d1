type: object
required: [text]
properties:
  text: { type: string }
  email: { type: string, format: email }
  password: { type: string, format: password }
  pin: { type: string, format: password, pattern: '^[0-9]{6}$' }
  number: { type: integer, minimum: 0 }
  amount: { type: number, format: amount, minimum: 0 }
  phone: { type: string }
  code: { type: string }
  color: { type: string, format: color, default: '#0f766e' }
  tags: { type: array, items: { type: string }, uniqueItems: true }
  longText: { type: string, maxLength: 300 }
  hidden: { type: string, const: gallery }
