# yaml-language-server: $schema=../../docs/pack.schema.json
# What the bases of a Python class are, for the ORMs whose packs emit them.
kinds:
  python-base:
    about: A base of a class, by its last name.
    private: true
    attrs:
      of: the class
      ref: a reference to the base
      path: its module and name if it comes from a library, else its dotted name as written
      library: the top module, if it comes from a library

links:
  # An import says more than the spelling, which an alias may change and two libraries may share.
  - id: python-classes/origins
    from: python-base
    let: {origin: '{ref|origin}'}
    set: {value: '{origin|name}', path: '{origin}', library: "{origin|match:'^\\w+'}"}

tests:
  - name: a-base-under-another-name
    files:
      shop/models.py: |
        from django.db.models import Model as Record
        class Parcel(Record):
            pass
    expect:
      matches: ['model:Parcel[table=shop_parcel]']
