type: object
required: [code, name, price]
properties:
  id: { type: integer }
  code: { type: string, readOnly: true, x-label: demo.fields.code }
  name: { type: string, x-label: gallery.form.name }
  price: { type: number, format: amount, minimum: 0, x-label: gallery.form.price }
  link: { type: [string, 'null'], format: uri, x-label: demo.fields.link }
  featured: { type: boolean, x-label: demo.fields.featured }
  updatedAt: { type: string, format: date-time }
