type: object
required: [name, email, isCollected, street, city, day, hasAgreed]
properties:
  name: { type: string, maxLength: 60, x-label: gallery.form.name }
  email: { type: string, format: email, x-label: gallery.form.email }
  isCollected: { type: boolean, x-label: gallery.form.isCollected }
  street: { type: string, x-label: gallery.form.street, x-hide: form.isCollected }
  city: { type: string, x-label: gallery.form.city, x-hide: form.isCollected }
  day: { type: string, format: date, x-label: gallery.form.day }
  remark: { type: string, maxLength: 500, x-label: gallery.form.remark }
  hasAgreed:
    type: boolean
    x-label: gallery.form.hasAgreed
    x-rules:
      - { rule: value, message: gallery.form.mustAgree }
