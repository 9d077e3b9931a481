name: stackproof
description: Shows what a pull request does to the stack, and fails it if it breaks a policy.

inputs:
  path:
    description: The repository, or a folder of it.
    default: .
  rules:
    description: Packs or folders of packs with your policies, one on each line.
    default: ''
  policies:
    description: Built-in policies to run too, one on each line, such as lifecycle/end-of-life.
    default: ''
  since:
    description: The revision to compare with. By default where a pull request left its base; with none, every violation counts.
    default: ${{ github.base_ref && format('origin/{0}...', github.base_ref) || '' }}
  as-of:
    description: The day for ends of life and waivers, as YYYY-MM-DD. By default today.
    default: ''
  sarif-file:
    description: Where the SARIF goes.
    default: stackproof.sarif
  binary:
    description: A stackproof that is already installed. By default it is built, which needs Rust and some minutes.
    default: ''

outputs:
  sarif-file:
    description: The SARIF, once it is written.
    value: ${{ steps.gate.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - if: inputs.binary == ''
      shell: bash
      run: cargo install --locked --no-default-features --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/stackproof"
    - id: gate
      shell: bash
      env:
        GATE_BINARY: ${{ inputs.binary || format('{0}/stackproof/bin/stackproof', runner.temp) }}
        GATE_PATH: ${{ inputs.path }}
        GATE_RULES: ${{ inputs.rules }}
        GATE_POLICIES: ${{ inputs.policies }}
        GATE_SINCE: ${{ inputs.since }}
        GATE_AS_OF: ${{ inputs.as-of }}
        GATE_SARIF: ${{ inputs.sarif-file }}
      run: bash "$GITHUB_ACTION_PATH/.ci/gate"
