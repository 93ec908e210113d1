type: object
properties:
  category: { type: string, x-dictionary: demoCategory }
  product: { type: integer }
  found: { type: integer }
  marks: { type: array, items: { type: string, x-dictionary: demoTag }, uniqueItems: true }
  path: { type: array, items: { type: string } }
  size: { type: integer, enum: [1, 2, 3], default: 2 }
  states: { type: array, items: { type: string, x-dictionary: demoStatus }, uniqueItems: true }
  featured: { type: boolean }
  agreed: { type: boolean }
