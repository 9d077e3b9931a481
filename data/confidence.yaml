# confidence = the greatest weight among a claim's kinds of evidence + bonus for each other kind, at most the ceiling.
weights:
  listed: 0.3      # a manifest names it
  limited: 0.6     # a run-time technology that only tests or types use
  configured: 0.7  # config or a command exercises it
  used: 0.9        # application code imports or calls it
bonus: 0.05
ceiling: 0.99

# The lowest confidence of each asserted level.
levels: {high: 0.85, medium: 0.6}

# The product type, by what shows it. Code that the prose contradicts counts as prose.
product_type: {prose: 0.6, code: 0.75, both: 0.9}
