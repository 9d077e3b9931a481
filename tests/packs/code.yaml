# The same few readers, tried on every grammar.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]

extractors:
  - id: code/call
    call: {on: $APP, name: serve, args: {0|path: $PATH, -1: '$LAST?', verb: '$VERB?'}}
    emit: {served: '{PATH|text}', on: '{APP|name}', verb: '{VERB|text}', last: '{LAST|name}'}

  - id: code/chain
    call: {name: second, earlier: {name: first, args: {0: $A}}, later: {name: third, args: {0: $C}}}
    emit: {chained: '{A|text}{C|text}'}

  - id: code/place
    call: {name: mark, function: {name: $FUNCTION, class: {name: $CLASS}}}
    emit: {marked: '{CLASS}.{FUNCTION}'}

  - id: code/base
    class: {name: $CLASS, base: Record}
    emit: {record: '{CLASS}'}

  - id: code/decorated
    class: {name: $CLASS, decorator: {name: Stored, args: {0|table: '$TABLE?'}}}
    emit: {stored: '{CLASS}', table: '{TABLE|text}'}

  - id: code/field
    field: {name: $FIELD, class: {name: Parcel}, type: '$TYPE?', value: '$VALUE?'}
    emit: {held: '{FIELD|name}', type: '{TYPE|name}', text: '{VALUE|text}'}

  - id: code/function
    function: {name: label, params: {'*': {name: $PARAMETER}}, returns: $RESULT}
    emit: {labelled: '{RESULT|text}', parameter: '{PARAMETER|name}'}

  - id: code/keyword
    call: {name: get, args: {0: $KEY}}
    emit: {got: '{KEY|text}'}

  - id: code/list
    call: {name: allow, args: {0: {each: $ITEM}}, not: {args: {skip: true}}}
    emit: {allowed: '{ITEM|text}'}

tests:
  - name: typescript
    files:
      a.ts: |
        app.serve('/a', { verb: 'put' }, show);
        app.serve({ path: '/b' });
        q.first('a').other().second().third('c');
        allow(['x', 'y']); allow('z', { skip: true });
        @Stored({ table: 'parcels' })
        export class Parcel extends orm.Record<string> {
          code: Code = 'c';
          label(size: number) { mark(); return 'box'; }
        }
    expect:
      matches: &all
        - served:/a[on=app]
        - chained:ac
        - marked:Parcel.label
        - record:Parcel
        - labelled:box[parameter=size]
      facts: {served: [/b], allowed: [x, y], stored: [Parcel], held: [code]}
      no_facts: {allowed: [z]}

  - name: javascript
    files:
      a.js: |
        (await app.serve('/a', show));
        q.first('a').second().third('c');
        class Parcel extends Record { code = 'c'; label(size) { mark(); return 'box'; } }
    expect: {matches: *all, facts: {held: [code]}}

  - name: python
    files:
      a.py: |
        app.serve("/a", show, verb="put")
        app.serve(verb="get", path="/b")
        q.first("a").second().third("c")
        allow(("x", "y")); allow("z", skip=True)
        @orm.Stored(table="parcels")
        class Parcel(orm.Record):
            code: Code = "c"
            def label(self, size: int = 1):
                mark()
                return "box"
    expect:
      matches: *all
      facts: {served: [/b], allowed: [x, y], stored: [Parcel], held: [code]}
      no_facts: {allowed: [z]}

  - name: ruby
    files:
      a.rb: |
        app.serve '/a', verb: :put
        app.serve :path => '/b'
        q.first('a').second.third('c')
        allow %w[x y]
        allow 'z', skip: true
        class Parcel < Orm::Record
          def label(size)
            mark()
            'box'
          end
        end
    expect: {matches: *all, facts: {served: [/b], allowed: [x, y]}, no_facts: {allowed: [z]}}

  - name: php
    files:
      a.php: |
        <?php
        $app->serve('/a', verb: 'put');
        App::serve(['path' => '/b']);
        $q->first('a')->second()->third('c');
        allow(['x', 'y']);
        #[Orm\Stored(table: 'parcels')]
        class Parcel extends \Orm\Record {
            protected Code $code = 'c';
            public function label(int $size) { mark(); return 'box'; }
        }
    expect: {matches: *all, facts: {served: [/b], allowed: [x, y], stored: [Parcel], held: [code]}}

  - name: go
    files:
      a.go: |
        package a
        type (
          Parcel struct {
            orm.Record
            code Code `c`
          }
        )
        func (p *Parcel) label(size int) string { mark(); return "box" }
        func main() {
          app.serve("/a", show)
          app.serve(&Options{path: "/b"})
          q.first("a").second().third("c")
          allow([]string{"x", "y"})
        }
    expect: {matches: *all, facts: {served: [/b], allowed: [x, y], held: [code]}}

  - name: java
    files:
      A.java: |
        @orm.Stored(table = "parcels")
        class Parcel extends Record<String> {
          private Code code = "c";
          String label(int size) {
            app.serve("/a", this::show);
            q.first("a").second().third("c");
            mark();
            return "box";
          }
        }
    expect: {matches: *all, facts: {stored: [Parcel], held: [code]}}

  - name: kotlin
    files:
      A.kt: |
        @Stored(table = "parcels")
        class Parcel(val code: Code = "c") : Record() {
          fun label(size: Int): String {
            app.serve("/a", verb = "put")
            app.serve(path = "/b")
            get("k")
            q.first("a").second().third("c")
            mark()
            return "box"
          }
        }
    expect: {matches: *all, facts: {served: [/b], stored: [Parcel], held: [code], got: [k]}}

  - name: csharp
    files:
      A.cs: |
        [Stored("parcels")]
        public class Parcel : Orm.Record<string> {
          public Code code { get; set; } = "c";
          string label(int size) {
            app.serve("/a", verb: "put");
            app.serve(path: "/b");
            q.first("a").second().third("c");
            allow(new[] { "x", "y" });
            mark();
            return "box";
          }
        }
    expect: {matches: *all, facts: {served: [/b], allowed: [x, y], stored: [Parcel], held: [code]}}

  - name: rust
    files:
      a.rs: |
        #[Stored("parcels")]
        struct Parcel { code: Code }
        impl Record for Parcel {
          fn label(&self, size: u8) -> &str {
            app.serve("/a", show);
            q.first("a").second().third("c");
            allow(&["x", "y"]);
            mark();
            "box"
          }
        }
    expect: {matches: *all, facts: {allowed: [x, y], stored: [Parcel], held: [code]}}

  - name: options-and-types
    files:
      a.ts: "app.serve('/a', { verb: 'put' }, show);\n@Stored({ table: 'parcels' })\nclass Parcel { code: Code = 'c' }\n"
    expect:
      matches: ['served:/a[verb=put][last=show]', 'stored:Parcel[table=parcels]', 'held:code[type=Code][text=c]']
