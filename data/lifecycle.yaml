compiled: 2026-12-30
products: {}
