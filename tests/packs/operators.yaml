# Operators in templates, `if`, `best` and `repeat`.
extractors:
  - id: operators/offers
    files: [offers.yaml]
    select: $.*
    if: not @.withdrawn
    emit: {offer: '{key}', item: '{@.item}', version: '{@.version}', tier: '{@.tier}'}

links:
  - id: operators/best
    from: offer
    best: {of: '{item}', by: ["{tier|rank:'gold silver'}", '{version}']}
    emit: {chosen: '{value}'}

  - id: operators/compare
    from: offer
    emit:
      - {recent: '{value}', if: '{version >= 1.10}'}
      - {early: '{item}', if: "{item < 'kiwi'}"}
      - {grade: "{tier == 'gold' and 'top' or not tier and 'none' or 'other'}", of: '{value}'}
      - {doubled: '{(version|split:''[.]''|count)|times:2}'}

tests:
  - name: numbers-compare-as-numbers
    files:
      offers.yaml: |
        a: {item: tea, version: '1.9', tier: silver}
        b: {item: tea, version: '1.10', tier: gold}
        c: {item: jam, version: '1.12'}
        d: {item: jam, version: '1.2'}
        e: {item: jam, version: '1.1', withdrawn: yes}
    expect:
      facts: {chosen: [b, d], recent: [b, c], doubled: ['4'], early: [jam]}
      no_facts: {chosen: [a, c, e], recent: [a, d], offer: [e], early: [tea]}
      matches: ['grade:top[of=b]', 'grade:other[of=a]', 'grade:none[of=c]']
