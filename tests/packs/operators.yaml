# Operators and filters in templates, `if`, `best` and private rewrites.
private_rewrites:
  table-name: [['^', 'tin-of-']]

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

  - id: operators/counts
    from: offer
    join:
      - {as: rivals, kind: offer, on: {item: '{item}'}, take: count}
      - {as: same, kind: offer, on: {item: '{item}'}, take: list}
    emit:
      - {others: '{value}{rivals.count|minus:1}'}
      - {agreed: '{same.version|only}'}
      - {packed: "{item|rewrite:'table-name'}"}
      - {label: "{'%s at 9%%'|printf:item}"}
      - {label: "{'{1}/{}'|format:same.value}"}

  - id: operators/newest
    from: offer
    best: {by: "-{version|split:'[.]'|last}"}
    emit: {newest: '{value}'}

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

  - name: counts-formats-and-private-rewrites
    files:
      offers.yaml: |
        a: {item: tea, version: '1.9'}
        b: {item: tea, version: '1.10'}
        c: {item: jam, version: '1.2'}
      schema.sql: 'CREATE TABLE shelves (id int);'
    expect:
      facts: {others: [a1, c0], agreed: ['1.2'], packed: [tin-of-tea], label: ['jam at 9%', b/a], newest: [b], table: [shelves]}
      no_facts: {agreed: ['1.9', '1.10'], label: [/c], newest: [a, c]}
