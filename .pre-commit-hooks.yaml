- id: stackproof-check
  name: stackproof check
  description: Fails a commit that adds a violation of a policy.
  entry: stackproof check --since HEAD
  language: rust
  pass_filenames: false
  always_run: true
