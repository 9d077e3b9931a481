use_cases:
  - id: acme/bookings
    name: bookings
    threshold: 60
    ask: Do customers book time slots?
    heuristics: ['table:bookings']
