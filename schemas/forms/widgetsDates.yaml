type: object
properties:
  date: { type: string, format: date }
  time: { type: string, format: time }
  dateTime: { type: string, format: date-time }
  from: { type: string, format: date }
  to: { type: string, format: date }
