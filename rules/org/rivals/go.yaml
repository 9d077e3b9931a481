# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in Go: a team picks one of each group.
tallies:
  - id: rivals/go-logging
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several loggers are in use: {counts}. Which should new code use?'
    options:
      - {value: slog, count: 'app-import:log/slog', ban: false}
      - {value: zap, count: 'app-import:go.uber.org/zap'}
      - {value: zerolog, count: 'app-import:github.com/rs/zerolog'}
      - {value: logrus, count: 'app-import:github.com/sirupsen/logrus'}

  - id: rivals/go-errors
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several error packages are in use: {counts}. Which should new code use?'
    options:
      - {value: pkg-errors, count: 'app-import:github.com/pkg/errors', say: use pkg/errors}
      - value: cockroachdb-errors
        count: 'app-import:github.com/cockroachdb/errors'
        say: 'use cockroachdb/errors, never pkg/errors or xerrors'
      - {value: xerrors, count: 'app-import:golang.org/x/xerrors', say: use xerrors}

  - id: rivals/go-cli
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several CLI frameworks are in use: {counts}. Which should new code use?'
    options:
      - {value: cobra, count: 'app-import:github.com/spf13/cobra'}
      - {value: urfave-cli, count: 'app-import:github.com/urfave/cli'}
      - {value: kong, count: 'app-import:github.com/alecthomas/kong'}

  - id: rivals/go-config
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several config libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: viper, count: 'app-import:github.com/spf13/viper'}
      - {value: koanf, count: 'app-import:github.com/knadh/koanf'}
      - {value: envconfig, count: 'app-import:github.com/kelseyhightower/envconfig'}

  - id: rivals/go-validation
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several validation libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: go-validator, count: 'app-import:github.com/go-playground/validator'}
      - {value: ozzo-validation, count: 'app-import:github.com/go-ozzo/ozzo-validation'}
      - {value: govalidator, count: 'app-import:github.com/asaskevich/govalidator'}

  - id: rivals/go-uuids
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several UUID packages are in use: {counts}. Which should new code use?'
    options:
      - {value: google-uuid, count: 'app-import:github.com/google/uuid', say: 'use google/uuid, never gofrs/uuid or satori/go.uuid'}
      - {value: gofrs-uuid, count: 'app-import:github.com/gofrs/uuid', say: 'use gofrs/uuid, never google/uuid or satori/go.uuid'}
      - {value: satori-uuid, count: 'app-import:github.com/satori/go.uuid', say: use satori/go.uuid}

  - id: rivals/go-injection
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several injection libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: wire, count: 'app-import:github.com/google/wire'}
      - {value: uber-fx, count: 'app-import:go.uber.org/fx'}

  - id: rivals/go-assertions
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several assertion libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: testify, count: 'golang:{github.com/stretchr/testify/assert,github.com/stretchr/testify/require}'}
      - {value: gomega, count: 'golang:github.com/onsi/gomega'}
      - {value: gotest.tools, count: 'golang:gotest.tools'}

  - id: rivals/go-mocking
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several mocking libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: gomock, count: 'golang:{go.uber.org/mock,github.com/golang/mock}', say: 'use gomock, never testify/mock'}
      - {value: testify-mock, count: 'golang:github.com/stretchr/testify/mock', say: 'use testify/mock, never gomock'}

tests:
  - name: rivals-go
    why: A major version in the path is the same library, and testify assertions are not its mocks.
    files:
      go.mod: "module example.com/shop\n"
      a.go: &app "package shop\nimport \"github.com/urfave/cli/v2\"\n"
      b.go: *app
      c.go: *app
      a_test.go: &test "package shop\nimport \"github.com/stretchr/testify/require\"\n"
      b_test.go: *test
      c_test.go: *test
    expect:
      asserted: [org.preferred_libraries=urfave-cli, org.preferred_libraries=testify]
      not_asserted: [org.preferred_libraries=testify-mock]
