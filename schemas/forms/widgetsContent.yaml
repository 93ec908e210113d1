type: object
properties:
  image: { type: string, format: image }
  files: { type: array, items: { type: string, format: file }, maxItems: 3 }
  markdown: { type: string, format: markdown }
  json: { default: { retries: 3, labels: [a, b] } }
  link: { type: string, format: uri, default: 'https://example.com/' }
