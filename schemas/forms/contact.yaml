$ref: '#/$defs/Contact'
$defs:
  Contact:
    type: object
    required: [person]
    properties:
      person: { type: string, x-label: gallery.form.person }
      deputy: { $ref: '#/$defs/Contact', x-label: gallery.form.deputy }
